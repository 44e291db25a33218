import { useMemo, useRef, useState } from "preact/hooks";
import { analysePosition } from "../../../core/analysis/analysis";
import { LESSON_IDS } from "../../../core/analysis/lessons/course";
import {
  type Guide,
  GUIDES,
  isWon,
  NEW_TUTORIAL,
  playTutorial,
  type Tutorial,
  TUTORIAL_MINES,
} from "../../../core/analysis/lessons/tutorial";
import { proveCell } from "../../../core/analysis/proof";
import type { Cell } from "../../../core/contract/types";
import { glyphAt } from "../../../core/domain/minesweeper/board/rows";
import { around } from "../../board/cells";
import type { Gesture, Note } from "../../board/types";
import { settings } from "../../store/settings";
import { FlagSwitch } from "../../play/flag-switch";
import { Advice } from "../../proof/advice";
import { ProofWalk } from "../../proof/proof-walk";
import { placeOf } from "../../text/place";
import { Button } from "../../ui/button";
import { isTouch } from "../../ui/device";
import { icons } from "../../ui/icons";
import { useShortcuts } from "../../ui/shortcuts";
import { CountedBoard } from "./counted-board";
import { winTutorial } from "./progress";
import { Dots, Heading, Onward, Stage } from "./stage";
import { learnText } from "./text";

/** The second flag is for the player to find. */
function guideNotes({ stage, move, clue }: Guide, hasSlipped: boolean): Note[] {
  const reach = stage === "number" && clue ? around(clue) : [];
  const isPointedAt = stage !== "flag" || hasSlipped;
  return [
    ...reach.map((cell): Note => ({ ...cell, kind: "reach" })),
    ...(clue ? [{ ...clue, kind: "because" as const }] : []),
    ...(isPointedAt && stage !== "chord" ? [{ ...move, kind: "guess" as const }] : []),
  ];
}

function howTo({ move: { action } }: Guide): string {
  const { byTouch, byMouse, byBothButtons } = learnText().tutorial;
  if (isTouch.value) return byTouch[action];
  return action === "chord" && !settings.value.chordOnClick ? byBothButtons : byMouse[action];
}

function slipLine({ move: { action } }: Guide, { kind }: NonNullable<Tutorial["slip"]>): string {
  const { slips } = learnText().tutorial;
  return kind === "action" && action !== "chord" ? slips[action] : slips.elsewhere;
}

function Lead({ game }: { game: Tutorial }) {
  const { stages } = learnText().tutorial;
  const guide = GUIDES[game.guided];
  const ownStage = game.slip?.kind === "mine" ? "hit" : "finish";
  const { title, body } = stages[isWon(game) ? "won" : (guide?.stage ?? ownStage)];
  return (
    <>
      <h2>{title}</h2>
      <p>{body}</p>
      {guide && game.slip && <p class="error">{slipLine(guide, game.slip)}</p>}
      {guide && (
        <p class="learn-how">
          {howTo(guide)}
          <span class="visually-hidden"> {placeOf(guide.move)}</span>
        </p>
      )}
    </>
  );
}

export function TutorialPage() {
  const text = learnText();
  const [game, setGame] = useState(NEW_TUTORIAL);
  const [isFlagging, setFlagging] = useState(false);
  const [hint, setHint] = useState<ReturnType<typeof analysePosition>>(null);
  const [proofNotes, setProofNotes] = useState<readonly Note[]>([]);
  // One tap may flag several cells before the next drawing.
  const latest = useRef(game);
  latest.current = game;
  const guide = GUIDES[game.guided];
  const won = isWon(game);
  const visible = { mines: TUTORIAL_MINES, board: game.rows };
  const hit = game.slip?.kind === "mine" ? game.slip.cell : null;
  const whyHit = useMemo(() => hit && proveCell(visible, hit), [hit]);

  function obey(gesture: Gesture, cell: Cell) {
    const before = latest.current;
    const mark = glyphAt(before.rows, cell) === "F" ? "unmark" : "flag";
    const next = playTutorial(before, { ...cell, action: gesture === "mark" ? mark : gesture });
    if (next === before) return;
    latest.current = next;
    setGame(next);
    if (gesture !== "mark") setHint(null);
    if (GUIDES[next.guided]?.move.action === "open") setFlagging(false);
    if (isWon(next)) winTutorial();
  }

  function toggleHint() {
    setGame({ rows: game.rows, guided: game.guided });
    setHint(hint ? null : analysePosition(visible));
  }
  useShortcuts({ KeyH: !guide && !won && toggleHint });

  const input = isFlagging ? "flag" : "play";
  const ownNotes = [...proofNotes, ...(hit ? [{ ...hit, kind: "blamed" as const }] : [])];
  return (
    <>
      <Heading title={text.tutorial.name}>
        <Dots done={game.guided + Number(won)} all={GUIDES.length + 1} />
      </Heading>
      <Stage
        mood={won ? "right" : hit ? "wrong" : undefined}
        board={
          <CountedBoard
            rows={won ? game.rows.map((row) => row.replace(/\D/g, "F")) : game.rows}
            mines={TUTORIAL_MINES}
            notes={guide ? guideNotes(guide, game.slip !== undefined) : ownNotes}
            input={won ? "none" : input}
            autofocus
            onGesture={obey}
          />
        }
        lead={<Lead game={game} />}
        actions={
          won ? (
            <>
              <a class="button" href="/">
                {text.playAGame}
              </a>
              <Onward href={`#${LESSON_IDS[0]}`}>{text.startCourse}</Onward>
            </>
          ) : (
            <>
              {game.guided > 0 && <FlagSwitch on={isFlagging} onSwitch={setFlagging} />}
              {!guide && (
                <Button icon={icons.bulb} pressed={hint !== null} onClick={toggleHint}>
                  {text.hint}
                </Button>
              )}
            </>
          )
        }
      >
        {whyHit && (
          <ProofWalk {...visible} steps={whyHit.steps} start="first" onNotes={setProofNotes} />
        )}
        {hint && <Advice {...visible} analysis={hint} onNotes={setProofNotes} />}
      </Stage>
    </>
  );
}
