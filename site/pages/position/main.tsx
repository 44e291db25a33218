import { useEffect, useState } from "preact/hooks";
import type { Analysis, Problem } from "../../../worker/contract/types";
import { readPosition, type Position } from "../../../worker/formats/position";
import { api } from "../../client/http";
import { BoardForm } from "../../import/board-form";
import { positionAddress, positionInAddress } from "../../import/position-address";
import { adviceNotes, adviceSentence } from "../../play/advice";
import { commonText, problemText } from "../../text";
import { Board } from "../../ui/board";
import { useWindowEvent } from "../../ui/hooks";
import { mount, Shell } from "../../ui/shell";
import { useBroughtBoard } from "../../ui/use-brought-board";
import "./position.css";
import { positionText } from "./text";

const EXAMPLE: Position = {
  mines: 10,
  board: ["001CCCCC", "002CCCCC", "001CC2CC", "11112CCC", "CC101CCC", "CC211CCC", "CCCCCCCC"],
};

type Outcome = { analysis: Analysis } | { problem: Problem } | null;

function useAnalysis(position: Position | null): Outcome {
  const [answered, setAnswered] = useState<{ to: Position; outcome: Outcome } | null>(null);
  useEffect(() => {
    if (!position || position.mines === null) return undefined;
    let current = true;
    void api<Analysis>("analysis", { body: position }).then((answer) => {
      const outcome = answer.ok ? { analysis: answer.value } : { problem: answer.problem };
      if (current) setAnswered({ to: position, outcome });
    });
    return () => void (current = false);
  }, [position]);
  return answered?.to === position ? answered.outcome : null;
}

function Finding({ position, outcome }: { position: Position; outcome: Outcome }) {
  const text = positionText();
  if (position.mines === null) return <span class="error">{text.needsMines}</span>;
  if (!outcome) return commonText().loading;
  if ("analysis" in outcome) {
    const sentence = adviceSentence(outcome.analysis, position.board);
    return outcome.analysis.exact ? sentence : `${sentence} ${text.estimates}`;
  }
  const badCount = outcome.problem.code === "invalid_request";
  return <span class="error">{badCount ? text.badMines : problemText(outcome.problem)}</span>;
}

function PositionPage() {
  const text = positionText();
  const [brought, setBrought] = useState<string | File>(positionInAddress().text);
  const [mines, setMines] = useState(positionInAddress().mines);
  const [position, setPosition] = useState<Position | null>(null);
  const outcome = useAnalysis(position);
  const analysis = outcome && "analysis" in outcome ? outcome.analysis : null;
  useBroughtBoard(setBrought);
  useWindowEvent("hashchange", () => location.reload());

  function take(read: Position) {
    const taken = {
      board: read.board,
      mines: read.mines ?? (/^\s*\d+\s*$/.test(mines) ? Number(mines) : null),
    };
    if (read.mines !== null) setMines(String(read.mines));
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
              notes={analysis ? adviceNotes(analysis) : []}
            />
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
            read={readPosition}
            onRead={take}
          >
            <label class="labelled">
              {text.mines}
              <input
                class="input"
                inputMode="numeric"
                value={mines}
                onInput={({ currentTarget }) => setMines(currentTarget.value)}
              />
            </label>
          </BoardForm>
        </div>
      </div>
    </Shell>
  );
}

mount(PositionPage);
