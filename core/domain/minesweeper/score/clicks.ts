import type { Move } from "../board/move";

export type Button = "left" | "right" | "chord";

/** Every click by its button, wasted ones too, and how many of them changed something. */
export type Clicks = Readonly<Record<Button | "useful", number>>;

export const NO_CLICKS: Clicks = { left: 0, right: 0, chord: 0, useful: 0 };

const USUAL_BUTTONS: Partial<Record<Move["action"], Button>> = { open: "left", chord: "chord" };

/** The button that a move counts for, where nobody says which one made it. */
export const buttonFor = (action: Move["action"]): Button => USUAL_BUTTONS[action] ?? "right";

export const withClick = (clicks: Clicks, button: Button, wasUseful: boolean): Clicks => ({
  ...clicks,
  [button]: clicks[button] + 1,
  useful: clicks.useful + Number(wasUseful),
});

export const countOf = ({ left, right, chord }: Clicks): number => left + right + chord;
