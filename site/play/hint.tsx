import { useEffect } from "preact/hooks";
import type { Analysis, Game } from "../../core/contract/types";
import { Advice } from "../proof/advice";
import type { ShowNotes } from "../proof/notes";

interface HintProps {
  analysis: Analysis;
  game: Game;
  onNotes: ShowNotes;
}

/** Where to look, and then why, a step at a time. */
export function Hint({ analysis, game, onNotes }: HintProps) {
  useEffect(() => void document.querySelector(".remark")?.scrollIntoView({ block: "nearest" }), []);
  return <Advice analysis={analysis} mines={game.mines} board={game.board} onNotes={onNotes} />;
}
