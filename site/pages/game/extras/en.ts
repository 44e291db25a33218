export const en = {
  watching: "You are watching.",
  watched: "This game is over.",
  howToJoin: "To join in, ask a player for the link to play, under Share.",
  movedOn: "The players have moved on to another game.",
  nextDeleted: "The game that they moved on to has been deleted.",
  underWay: "Your group’s latest game is not finished, so you have joined it.",
  follow: "Go to it",
  takeAlong: {
    title: "Start a new game for everyone?",
    cost: "This game is not finished, and everyone here will be taken to the new one.",
    action: "Start for everyone",
  },
  belongsTo: {
    race: ["This game is an entry in a race.", "Back to the race"],
    daily: ["This game is a daily.", "To the daily"],
    party: ["This game is a party’s round.", "Back to the party"],
  },
  sealedEntry: {
    title: "This game is in a race",
    reason:
      "Until the race closes, only its player can see it, so that nobody learns the board. If it is yours, open it in the browser that you entered with.",
  },
  whoAreYou: "Tell the others who you are",
  nameDone: "Done",
  noName: "Not now",
  undone: {
    lost: (cells: number) =>
      `Your moves on ${cells} ${cells === 1 ? "cell" : "cells"} did not count.`,
    why: {
      otherMines: "Another player’s first click arrived before yours, and laid other mines.",
      ended: "Another player hit a mine before they arrived.",
      flags: "Another player’s flags arrived first, and were in their way.",
      refused: "The server refused them.",
    },
    keep: "Keep my board",
  },

  offServer: "This game is no longer on the server. It lives on in this browser alone.",
  practice: "Practice on a known board: it sets no record.",
  unprotected: "The first cell may be a mine.",
  livesNote: "A mine costs one life, and play goes on. This game sets no record.",
  sameBoard: "The same board, so it sets no record. The tick marks the cell that it began with.",
  fixedBoard: "A fixed board: it sets no record, and the first cell may be a mine.",
  away: "The others stay where they were. Your next new game brings you together again.",
  tryAgain: "Try this board again",
  download: (format: string) =>
    `Download the ${format === "RAWVF" ? "replay" : "board"} as ${format}`,
};
