import type { Duel, Fighter } from "../../../core/contract/types";
import { Skills } from "../../../core/domain/duel/fighter/skills";

const SITE = "https://edgesweeper.example";
const [ID, NEXT_ID] = ["Bv5nS2jUe9AoG7xLq", "m1DkF8rCz6PwI3hOy"];
const KEYS = ["Yd4sK7fWq2MzB9nVc5JeTa", "Lx8gR1uHp6CtE3iSo0NwFb"];

const UNNAMED: Fighter = {
  name: null,
  health: 100,
  maxHealth: 100,
  mana: 15,
  defense: 0,
  computer: false,
  strength: null,
  joined: false,
  actions: Skills.restore({ mana: 15, waits: {} }).offers(),
};
const KNIGHT: Fighter = { ...UNNAMED, name: "Knight" };
const MAGE: Fighter = { ...UNNAMED, name: "Mage", joined: true };

const FRESH: Duel = {
  id: ID,
  url: `${SITE}/d/${ID}`,
  status: "playing",
  version: 0,
  turn: 1,
  turns: 30,
  toAct: 0,
  winner: null,
  seat: null,
  rematchId: null,
  fighters: [KNIGHT, UNNAMED],
  minefield: null,
  log: [],
};

const STRUCK: Duel = {
  ...FRESH,
  version: 1,
  toAct: 1,
  seat: 0,
  fighters: [
    { ...KNIGHT, joined: true },
    { ...UNNAMED, health: 93 },
  ],
  log: [{ turn: 1, fighter: 0, action: "attack", roll: 7, damage: 7, blocked: 0 }],
};

export const DUEL_EXAMPLES = {
  createDuel: {
    body: { fighters: [{ name: "Knight" }, {}] },
    answer: { ...FRESH, keys: KEYS, playUrls: KEYS.map((key) => `${FRESH.url}#${key}`) },
  },
  readDuel: { answer: FRESH },
  actInDuel: { body: { action: "attack", version: 0 }, answer: STRUCK },
  nameFighter: {
    body: { name: "Mage" },
    answer: { ...STRUCK, fighters: [MAGE, STRUCK.fighters[1]] },
  },
  rematchDuel: {
    body: {},
    answer: {
      ...FRESH,
      id: NEXT_ID,
      url: `${SITE}/d/${NEXT_ID}`,
      seat: 1,
      fighters: [UNNAMED, MAGE],
    },
  },
};
