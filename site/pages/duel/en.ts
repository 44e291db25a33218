const turns = (count: number) => `${count} ${count === 1 ? "turn" : "turns"}`;

export const en = {
  kind: "Kind of duel",
  minefield: "Minefield duel",
  plain: "Classic duel",
  rulesTitle: "The rules",
  rules: {
    goal: "Take turns to hit or defend, each with a roll of 1 to 10. Bring the other’s health to 0, or have more after the last turn.",
    dig: "Before you act, dig for mines. Each gives 1 mana and another dig; a safe cell shows its number to both of you, and ends your digging.",
    defend: "A defense is taken off the next hit, and is then gone.",
    skills: "Skills multiply the roll. They cost mana, and then have to cool down.",
  },
  modes: {
    computer: ["Play the computer", "It reads the same numbers that you do."],
    friend: ["Invite a friend", "Send a link, and play from anywhere."],
    screen: ["Share one screen", "Two players, taking turns here."],
  },
  resume: "Back to your unfinished duel",

  computer: "Computer",
  player: (number: number) => `Player ${number}`,
  you: "you",
  health: "Health",
  mana: "Mana",
  defense: "Defense",
  turnOf: (turn: number, last: number) => `Turn ${turn} of ${last}`,
  minesLeft: (count: number) => `${count} ${count === 1 ? "mine" : "mines"} left`,
  board: "Minefield",

  yourTurn: "Your turn",
  theirTurn: (name: string) => `${name}’s turn`,
  digOrAct: "Dig for mana, then act.",
  act: "Choose an action.",
  youWin: "You win",
  youLose: "You lose",
  wins: (name: string) => `${name} wins`,
  draw: "A draw",
  watching: "You are watching. Only the two play links can act.",

  actionsTitle: "Actions",
  actions: {
    attack: "Attack",
    defend: "Defend",
    cutTwice: "Cut twice",
    cutThreeTimes: "Cut three times",
    powerStrike: "Power strike",
  },
  deals: (range: string) => `${range} damage`,
  blocks: (range: string) => `blocks ${range}`,
  costs: (mana: number, wait: number) => `${mana} mana, wait ${wait}`,
  coolsFor: (wait: number) => `Wait ${turns(wait)}`,
  needs: (mana: number) => `Needs ${mana} mana`,

  logTitle: "Log",
  log: {
    hit: (name: string, action: string, roll: number, damage: number) =>
      `${name}: ${action}, roll ${roll}, ${damage} damage`,
    blocked: (points: number) => ` (${points} blocked)`,
    defended: (name: string, roll: number) => `${name} defends, for ${roll}`,
    found: (name: string, place: string) => `${name} finds a mine at ${place}: +1 mana`,
    missed: (name: string, place: string) => `${name} digs a safe cell at ${place}`,
    fresh: ". A fresh board is laid",
    resigned: (name: string) => `${name} resigns`,
  },

  saveName: "Save name",
  invite: "Invite",
  links: {
    invite: ["Invitation", "Whoever opens this link takes the other seat. Send it to one friend."],
    watch: ["Link to watch", "Anyone with this link sees the duel live, and cannot act."],
  },
  resign: "Resign",
  resignTitle: "Resign this duel?",
  resignWarning: (name: string) => `${name} will lose at once.`,
  rematch: "Rematch",
  toRematch: "Go to the rematch",
  newDuel: "New duel",
};
