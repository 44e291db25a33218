import { LIMITS } from "../../../core/contract/limits";
import { TEAM } from "../../../core/domain/party/scores";

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

const ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd", other: "th" };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
const nth = (place: number) => `${place}${ENDINGS[ordinals.select(place)]}`;

const teamEndings: Record<string, string> = {
  won: "Swept together!",
  lost: "Out of lives",
  expired: "The board was left unfinished",
};

export const en = {
  title: "Party",
  create: {
    title: "Start a party",
    pitch: `One link for up to ${LIMITS.partyPlayers} friends, with nothing to install. Everyone starts together, and the points run from round to round.`,
    playToo: "I’m playing too",
    submit: "Create the party",
    creating: "Setting up…",
    noTime: "Not all free at once?",
    race: "Make a race that stays open",
  },

  level: "Level",
  mode: "Mode",
  rounds: "Rounds",
  modes: { race: "Race", coop: "Co-op" },
  aboutModes: {
    race: "Everyone gets the same board. A mine freezes you for a few seconds, longer each time.",
    coop: `One board for all, and ${TEAM.lives} lives between you.`,
  },
  roundCount: (count: number) => counted(count, "round"),
  roundOf: (round: number, rounds: number) => `Round ${round} of ${rounds}`,

  invite: "Invite",
  inviteTitle: "Invite your friends",
  link: "Party link",
  aboutLink: "Whoever opens it can join or watch, even after you have started.",
  joinTitle: "Join the party",
  join: "Join",
  full: `All ${LIMITS.partyPlayers} seats are taken. You can still watch.`,
  removed: "You are no longer a player in this party. You can still watch.",
  notTheHost: "Only the host can do that.",
  nowHost: "The host has gone, so you are the host now.",
  next: (round: number) => `Start round ${round}`,
  again: "Play again",
  needsPlayers: "It can start once somebody has joined.",
  waitingFor: (host: string | undefined) => `Waiting for ${host ?? "the host"} to start…`,
  upNext: "Up next",

  players: "Players",
  nobodyYet: "Nobody has joined yet.",
  watchers: (count: number) => `${count} watching`,
  you: "you",
  host: "host",
  away: "away",
  points: (count: number) => counted(count, "point"),
  hits: (count: number) => `${counted(count, "mine")} hit`,
  cells: (count: number) => counted(count, "cell"),
  progressOf: (name: string) => `Progress of ${name}`,
  remove: (name: string) => `Remove ${name}`,
  removing: { action: "Remove", cost: "Their seat and their points are gone for good." },
  leave: "Leave the party",
  leaving: { action: "Leave", cost: "Your seat and your points are gone for good." },

  getReady: "Get ready",
  go: "Go!",
  timeLeft: "Time left",
  frozen: "Frozen",
  frozenFor: (seconds: number) => `You hit a mine, and are frozen for ${seconds} seconds.`,
  endRound: "End round",
  ending: "Whoever has not finished is placed by how far they have come.",
  endingTogether: "The board stays unfinished, and gives no points.",
  nth,
  finished: (place: number, time: string) => `You finished ${nth(place)} in ${time}`,
  stillSweeping: "Still sweeping",
  boardOf: (name: string) => `The board of ${name}`,
  absent: (names: string, count: number) => `${names} ${count === 1 ? "is" : "are"} away.`,
  endOrWait: "You can wait for them, or end the round.",
  hostMayEnd: "The round goes on until its time is up, or the host ends it.",
  untimed: "Your time runs until the server has your last move.",
  sitsOut: "You play from the next round. Once somebody has left a race, it takes nobody new.",
  watching: "The race is on",
  boardsLater: "The boards are shown when the round has ended.",

  roundWon: (names: string) => `${names} won the round`,
  roundOver: "The round is over",
  teamEndings,
  columns: { place: "Place", name: "Name", result: "Result", points: "Points", replay: "Replay" },
  replayOf: (name: string) => `Replay: ${name}`,
  teamReplay: "Watch the replay",
  back: "Back to the results",
  final: "Final standings",
  champion: (names: string) => `${names} won the party!`,
  allEven: (points: number) => `All even, with ${counted(points, "point")} each`,
  nobodyScored: "Nobody scored this time",
  andMore: (count: number) => `+${count}`,
};
