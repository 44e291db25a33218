const layout = ["*..*.*", "......", "......", "......"];

/**
 * A row for each way to open a file of site/*.html. `address` may first make what it needs, with
 * `post`; `shows` is a selector that only the working page has.
 */
export const PAGES = [
  { name: "home", file: "index.html", address: () => "/", shows: ".grid .covered" },
  {
    name: "game",
    file: "game.html",
    address: async (post) =>
      (await post("games", { layout, moves: [{ row: 3, column: 5 }] })).playUrl,
    shows: ".grid .open",
  },
  { name: "duel-lobby", file: "duel.html", address: () => "/duel", shows: ".duel-lobby .figure" },
  {
    name: "duel",
    file: "duel.html",
    address: async (post) =>
      (await post("duels", { fighters: [{ computer: true }, {}] })).playUrls[1],
    shows: ".stage .die",
  },
  { name: "new-race", file: "race.html", address: () => "/race", shows: "main .segments" },
  {
    name: "race",
    file: "race.html",
    address: async (post) => (await post("races", { level: "beginner" })).url,
    shows: "main input[autocomplete=nickname]",
  },
  { name: "new-party", file: "party.html", address: () => "/party", shows: "main .segments" },
  {
    name: "party",
    file: "party.html",
    address: async (post) => (await post("parties", {})).url,
    shows: "main input[autocomplete=nickname]",
  },
  { name: "daily", file: "daily.html", address: () => "/daily", shows: ".gate .primary" },
  { name: "new-group", file: "group.html", address: () => "/group", shows: ".new-group input" },
  {
    name: "group",
    file: "group.html",
    address: async (post) => (await post("groups", { name: "Family" })).inviteUrl,
    shows: ".group-join input",
  },
  { name: "devices", file: "devices.html", address: () => "/devices", shows: ".devices input" },
  { name: "friends", file: "friends.html", address: () => "/friends", shows: ".friends a" },
  { name: "learn", file: "learn.html", address: () => "/learn", shows: ".learn-course a" },
  { name: "history", file: "history.html", address: () => "/history", shows: ".history .card" },
  { name: "position", file: "position.html", address: () => "/position", shows: "main textarea" },
  { name: "reference", file: "reference.html", address: () => "/reference", shows: ".route pre" },
  { name: "missing", file: "404.html", address: () => "/no-such-page", shows: ".dead-end" },
];
