import { LIMITS } from "../../../core/contract/limits";
import { POINTS, USUAL_OF } from "../../../core/engine/group/points";

export const en = {
  create: {
    title: "Start a group",
    pitch:
      "One lasting link for a family or a team. Everyone plays the daily boards when they like, and the tables fill by themselves.",
    submit: "Create the group",
  },
  groupName: "The group’s name",
  tooMany: `You are in ${LIMITS.groupsPerPlayer} groups, which is the most. Leave one first.`,
  full: `This group has ${LIMITS.groupMembers} members, which is the most.`,
  join: "Join",
  aboutJoining: "Its members will see your name, your daily results and their replays.",
  alreadyIn:
    "Already a member on another device? Link the two in Settings, and you are one person on both.",
  shutOut: {
    title: "This group takes an invitation",
    noKey:
      "Ask its owner for the invitation link. If you are a member, open it on the device that you joined with.",
    wrongKey:
      "This invitation was replaced or cut short, or you are no longer a member. Ask the owner for the current link.",
  },
  gone: {
    title: "No such group",
    reason: "The link may be cut short, or the group was deleted.",
  },
  memberCount: (count: number) => (count === 1 ? "1 member" : `${count} members`),
  invite: "Invite",
  link: "Invitation link",
  aboutLink: "Whoever opens it sees the names and the tables, and can join.",

  today: "Today",
  dayBefore: "The day before",
  dayAfter: "The day after",
  play: "Play",
  playOn: "Play on",
  aboutReplays: "Replays open once you have finished that board.",

  week: (from: string, to: string) => `Week of ${from} – ${to}`,
  points: (points: number) => (points === 1 ? "1 point" : `${points} points`),
  days: (days: number) => (days === 1 ? "1 day" : `${days} days`),
  noPoints: "Nobody has points.",
  settled: "This table is final.",
  settles: (moment: string) => `Final on ${moment}, when Sunday has ended everywhere.`,
  howPoints: "How points work",
  rules: [
    `${POINTS.day} for each day on which you finish a board.`,
    `${POINTS.noMine} for each board without a mine, and ${POINTS.beatsUsual} more if you also beat your usual time: the median of your last ${USUAL_OF} such boards.`,
    `${POINTS.first} for topping a table of two or more, at most ${POINTS.mostFirsts} times a week.`,
  ],
  winners: "Past weeks’ winners",

  parties: "Parties",
  aboutParties: "Play at the same time. The podium stays here.",
  startParty: "Start a party",
  partyBy: (host: string, moment: string) => `\u2068${host}\u2069’s party, ${moment}`,
  partyOf: (moment: string) => `Party, ${moment}`,
  runningScore: "Running score",
  wins: (wins: number) => (wins === 1 ? "1 win" : `${wins} wins`),
  earlierPodiums: "Earlier podiums",

  members: "Members and best times",
  name: "Name",
  owner: "owner",
  manage: "Manage",
  ownerInvites: "To bring somebody in, ask the owner for the invitation link.",
  rename: "Rename",
  replacing: {
    action: "Replace the invitation",
    cost: "The old link stops working. Members stay.",
  },
  removing: (name: string) => ({
    action: "Remove",
    cost: `\u2068${name}\u2069 and all their results leave the group. Unless you also replace the invitation, they can join again.`,
  }),
  handing: (name: string) => ({
    action: "Make owner",
    cost: `\u2068${name}\u2069 becomes the owner, and you no longer are.`,
  }),
  leaving: {
    action: "Leave the group",
    cost: "Your results leave its tables. You keep your own games and streak.",
  },
  heir: "Whoever has been a member longest becomes the owner.",
  deleting: {
    action: "Delete the group",
    cost: "Its tables are gone for everyone. Members keep their own games and streaks.",
  },
};
