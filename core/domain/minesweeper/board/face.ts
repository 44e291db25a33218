// What a cell shows: a number or a hit mine once it is open, and otherwise its cover.
export const [COVERED, FLAG, QUESTION, HIT] = ["C", "F", "?", "X"] as const;

export type Mark = typeof COVERED | typeof FLAG | typeof QUESTION;

export const isNumber = (face: string): boolean => face >= "0" && face <= "8";

/** Only a flag protects a covered cell. */
export const canOpen = (face: string): boolean => face === COVERED || face === QUESTION;

export const canMark = (face: string): boolean => canOpen(face) || face === FLAG;

export const standsForMine = (face: string): boolean => face === FLAG || face === HIT;

type FinalFace = (face: string, isMine: boolean) => string;

const afterWin: FinalFace = (face, isMine) => (isMine && face !== HIT ? FLAG : face);

const afterLoss: FinalFace = (face, isMine) => {
  if (isMine && canOpen(face)) return "*";
  return !isMine && face === FLAG ? "!" : face;
};

export const FINAL_FACES = { won: afterWin, lost: afterLoss };

export type Ending = keyof typeof FINAL_FACES;
