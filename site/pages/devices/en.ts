const games = (count: number) => `${count.toLocaleString("en")} ${count === 1 ? "game" : "games"}`;

export const en = {
  title: "Your devices",
  thisDevice: "This device",
  since: (date: string) => `since ${date}`,
  partings: {
    cutOff: "Another of your devices has cut this one off.",
    deleted: "The server’s copy was deleted from another of your devices.",
  },
  cutOff: {
    action: "Cut off",
    title: (device: string) => `Cut off ${device}?`,
    cost: "It keeps what it has now, and can no longer read or change your games on the server.",
  },

  offer: {
    action: "Link a device",
    how: (address: string) =>
      `On the other device, scan this, or open ${address} and type the code.`,
    code: "Code",
    lasts: "It works once, for five minutes.",
    asks: (device: string) => `${device} asks to be linked.`,
    check: (digits: string) =>
      `Allow it only if its screen shows ${digits}. It will have all your games and their keys.`,
    allow: "Allow",
    refuse: "Refuse",
    done: (device: string) => `${device} is linked.`,
    expired: "This code has expired.",
    again: "Make a new code",
  },

  claim: {
    heading: "Have a code from another device?",
    field: "Code",
    action: "Link this device",
    malformed: "A code has eight letters and digits, such as 7KQ2-M9XD.",
    title: "Link this device?",
    warning:
      "Go on only if the code is from a device of your own: whoever made it will see the games that are played here.",
    bring: (count: number) =>
      count > 0
        ? `Bring this device’s ${games(count)} along`
        : "Bring this device’s progress along",
    dropped: "What was played and learned here will be deleted from this device.",
    waiting: "Now press Allow on the other device. It should show this number:",
    failed: "That code does not work. It may be mistyped, used, refused or over five minutes old.",
    done: "This device is linked.",
  },

  choices: "Your choices",
  onServer: "Keep a copy on the server",
  onlyHere: {
    action: "Keep it on this device only",
    cost: "The server’s copy is deleted, and your other devices keep only what they have now. If this browser clears its storage, as Safari does after a week away, only a backup brings it back.",
  },
  removal: {
    action: "Remove me from this device",
    cost: "This browser forgets your games, name and settings. The server’s copy and your other devices keep them.",
    costIfLast:
      "This browser forgets your games, name and settings. No other device is linked, so you cannot get them back. Link one or save a backup first.",
  },
  forgetting: {
    action: "Forget me",
    cost: "Your games, records and lessons are deleted from this browser and from the server’s copy, for good. Other devices keep what they have now, and links to single games work until those expire.",
  },
};
