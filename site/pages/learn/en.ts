import { lessonsEn } from "../../text/lessons-en";

type ByAction = Partial<Record<string, string>>;

export const en = {
  title: "Learn Minesweeper",
  course: "The course",
  lessons: lessonsEn,
  allLessons: "All lessons",
  done: (done: number, all: number) => `${done} of ${all} done`,
  strength: (rating: number) => `Strength ${rating}`,
  board: "Minefield",
  minesLeft: (count: number) => `${count} ${count === 1 ? "mine" : "mines"} left`,

  hint: "Hint",
  yourTurn: "Your turn",
  tryAgain: "Try again",
  nextPuzzle: "Next puzzle",
  finish: "Finish",
  lessonDone: "Lesson done",
  morePractice: "More practice",
  nextLesson: (name: string) => `Next: ${name}`,
  startCourse: "Start the course",
  playAGame: "Play a game",
  seeLesson: (name: string) => `Lesson: ${name}`,

  tasks: {
    open: "Open a cell that must be safe",
    flag: "Flag a cell that must be a mine",
    toss: "Find the coin toss, and open one of its cells",
    guess: "No cell is sure. Open the one with the least risk",
  },
  asides: {
    none: "Any right answer will do.",
    anyMine: "Here a plain click or tap puts the flag.",
    flagsAreRight: "The flags that are there already are right.",
    missedSafe: "In your game you opened the dotted cell. A sure one was there to be found.",
    missedMine: "In your game you opened a cell that the numbers showed to be a mine.",
  },
  noDot: {
    hinted: "This one earns no dot, since you had the hint. The next one can.",
    secondTry: "This one earns no dot: only a first answer counts. The next one can.",
  },
  right: "Right!",
  wrong: "Not that one",
  verdicts: {
    isMine: "That cell must be a mine.",
    isSafe: "That cell must be safe.",
    mayBeMine: "That would be a guess. The mines could lie as shown, with one in your cell.",
    mayBeSafe: "That would be a guess. The mines could lie as shown, with none in your cell.",
    toss: {
      right: (risk: string) => `Its risk is ${risk}%, and no number can ever change that.`,
      wrong: (risk: string) => `Its risk is ${risk}%. Look for cells at 50% that mines shut in.`,
    },
    guess: {
      right: (risk: string) => `Its risk is ${risk}%, and no cell is much safer.`,
      wrong: (risk: string) => `Its risk is ${risk}%. The board shows that there are safer cells.`,
    },
  },

  puzzles: { name: "Puzzles", about: "Endless, and as hard as you are ready for." },
  mistakes: {
    name: "Learn from your mistakes",
    about: "Blunders and needless guesses from your own games come back here as puzzles.",
    none: "No mistakes are waiting",
    waiting: (count: number) => (count === 0 ? "None waiting" : `${count} waiting`),
  },

  tutorial: {
    name: "Your first game",
    about: "Never played? Learn the rules by winning, in two minutes.",
    start: "Start here",
    again: "Won. Play it again",
    stages: {
      open: [
        "Open a cell",
        "Six mines are hidden here. You win by opening every cell that has none. Start with the dotted cell.",
      ],
      number: [
        "A number counts mines",
        "The marked 1 has exactly one mine in the eight cells round it. Seven are open, so the dotted cell is the mine. Put a flag on it.",
      ],
      flag: ["Now you find one", "The marked 1 also touches just one covered cell. Flag it."],
      safe: [
        "Flags show what is safe",
        "The marked 1 already touches a flag, so it has its mine. Its other covered cell must be safe. Open it.",
      ],
      chord: [
        "Open several at once",
        "The marked 2 touches two flags, so its other three cells are safe. One move opens them all. It is called a chord.",
      ],
      finish: [
        "Finish the board",
        "That is every rule. Flag the mines you are sure of, and open the cells that they make safe. You never need to guess here.",
      ],
      hit: [
        "That was a mine",
        "It would end a real game. Here the move is taken back, so carry on.",
      ],
      won: [
        "You won!",
        "Every safe cell is open. The course takes you on from here, one idea at a time.",
      ],
    },
    slips: {
      elsewhere: "Not there yet. Follow the marks on the board.",
      open: "That cell is safe: open it, with no flag.",
      flag: "Careful, that is the mine! Flag it instead.",
    } as ByAction,
    byMouse: {
      open: "Click it. By keyboard: the arrow keys, then Space.",
      flag: "Right-click it. By keyboard: the arrow keys, then F.",
      chord: "Click the 2 itself. By keyboard: Space on it.",
    } as ByAction,
    byTouch: {
      open: "Tap it.",
      flag: "Touch and hold it, or turn on Flag mode and tap.",
      chord: "Tap the 2 itself.",
    } as ByAction,
    byBothButtons: "Click the 2 with both buttons. By keyboard: Space on it.",
  },
};
