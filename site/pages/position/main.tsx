import { useEffect, useState } from "preact/hooks";
import { problemOf } from "../../../core/contract/result";
import type { Analysis, Problem } from "../../../core/contract/types";
import { readPosition, type TypedPosition } from "../../../core/formats/position";
import type { Note } from "../../board/types";
import { BoardForm } from "../../import/board-form";
import { positionAddress, positionInAddress } from "../../import/position-address";
import { Advice } from "../../proof/advice";
import { askSolver } from "../../solver/solver";
import { commonText } from "../../text";
import { problemText } from "../../text/problems";
import { Board } from "../../ui/board";
import { useWindowEvent } from "../../ui/hooks";
import { mount, Shell } from "../../ui/shell";
import { useBroughtBoard } from "../../ui/use-brought-board";
import "./position.css";
import { positionText } from "./text";

const EXAMPLE: TypedPosition = {
  mines: 10,
  board: ["001CCCCC", "002CCCCC", "001CC2CC", "11112CCC", "CC101CCC", "CC211CCC", "CCCCCCCC"],
};

const IMPOSSIBLE = problemOf({ code: "impossible_position", detail: "" });

type Outcome = { analysis: Analysis } | { problem: Problem } | null;

function useAnalysis(position: TypedPosition | null): Outcome {
  const [answered, setAnswered] = useState<{ to: TypedPosition; outcome: Outcome } | null>(null);
  useEffect(() => {
    if (!position || position.mines === null) return undefined;
    let current = true;
    const { mines, board } = position;
    void askSolver(({ analysePosition }) => analysePosition({ mines, board })).then((answer) => {
      const outcome =
        answer.ok && answer.value
          ? { analysis: answer.value }
          : { problem: answer.ok ? IMPOSSIBLE : answer.refusal };
      if (current) setAnswered({ to: position, outcome });
    });
    return () => void (current = false);
  }, [position]);
  return answered?.to === position ? answered.outcome : null;
}

function Finding({ position, outcome }: { position: TypedPosition; outcome: Outcome }) {
  const text = positionText();
  if (position.mines === null) return <span class="error">{text.needsMines}</span>;
  if (!outcome) return commonText().loading;
  if ("analysis" in outcome) return outcome.analysis.exact ? null : text.estimates;
  const badCount = position.mines < 1 || position.mines >= position.board.join("").length;
  return <span class="error">{badCount ? text.badMines : problemText(outcome.problem)}</span>;
}

function PositionPage() {
  const text = positionText();
  const [brought, setBrought] = useState<string | File>(positionInAddress().text);
  const [mines, setMines] = useState(positionInAddress().mines);
  const [position, setPosition] = useState<TypedPosition | null>(null);
  const [isTyped, setTyped] = useState(false);
  /** A count that was typed, and that the position's header then contradicted. */
  const [overruled, setOverruled] = useState<string | null>(null);
  const [notes, setNotes] = useState<readonly Note[]>([]);
  const outcome = useAnalysis(position);
  const analysis = outcome && "analysis" in outcome ? outcome.analysis : null;
  useBroughtBoard(setBrought);
  useWindowEvent("hashchange", () => location.reload());

  /** Advice on the previous board must not stand beside text that was refused. */
  function readOrClear(typed: string) {
    const result = readPosition(typed);
    if (!result.ok) {
      setPosition(null);
      setOverruled(null);
      history.replaceState(null, "", location.pathname);
    }
    return result;
  }

  function take(read: TypedPosition) {
    const taken = {
      board: read.board,
      mines: read.mines ?? (/^\s*\d+\s*$/.test(mines) ? Number(mines) : null),
    };
    const differs = isTyped && mines.trim() !== "" && Number(mines) !== read.mines;
    setOverruled(read.mines !== null && differs ? mines.trim() : null);
    if (read.mines !== null) {
      setMines(String(read.mines));
      setTyped(false);
    }
    setPosition(taken);
    history.replaceState(null, "", positionAddress(taken));
  }

  return (
    <Shell title={text.title}>
      <h1>{text.title}</h1>
      <div class="position">
        {position && (
          <div class="card stack position-board">
            <Board
              rows={position.board}
              label={text.board}
              odds={analysis?.probabilities ?? null}
              notes={
                analysis?.mineProbability === 0 && analysis.move
                  ? [
                      { ...analysis.move, kind: "safe" },
                      ...notes.filter(({ kind }) => kind !== "latest"),
                    ]
                  : notes
              }
            />
            {analysis && position.mines !== null && (
              <Advice
                analysis={analysis}
                mines={position.mines}
                board={position.board}
                start="first"
                onNotes={setNotes}
              />
            )}
            <p role="status">
              <Finding position={position} outcome={outcome} />
            </p>
          </div>
        )}
        <div class="card stack position-form">
          <p class="muted">
            {text.about} <a href={positionAddress(EXAMPLE)}>{text.example}</a>
          </p>
          <BoardForm
            example={EXAMPLE.board.join("\n")}
            action={text.analyse}
            brought={brought}
            read={readOrClear}
            onRead={take}
          >
            <label class="labelled">
              {text.mines}
              <input
                class="input"
                inputMode="numeric"
                value={mines}
                onInput={({ currentTarget }) => {
                  setMines(currentTarget.value);
                  setTyped(true);
                }}
              />
            </label>
            {overruled !== null && position?.mines && (
              <p class="error" role="alert">
                {text.overruled({ stated: position.mines, typed: overruled })}
              </p>
            )}
          </BoardForm>
        </div>
      </div>
    </Shell>
  );
}

mount(PositionPage);
