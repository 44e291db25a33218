import { useMemo, useState } from "preact/hooks";
import { makeDrill } from "../../../../core/analysis/speed/make-drill";
import { BOARDS_A_RUN, type Skill, SKILLS } from "../../../../core/analysis/speed/skills";
import { seededRandom } from "../../../../core/random/sources";
import { notesOfClicks } from "../../../proof/click-notes";
import { settings } from "../../../store/settings";
import { seconds } from "../../../text/figures";
import { isTouch } from "../../../ui/device";
import { CountedBoard } from "../counted-board";
import { Finish } from "../finish";
import { countRun, DRILLS, runsOf } from "../progress";
import { Dots, Heading, Onward, Stage } from "../stage";
import { learnText } from "../text";
import { describeClicks, savesClicks, targetNotes } from "./clicks";
import { Run } from "./run";
import { speedText } from "./text";

function Idea({ skill, onDone }: { skill: Skill; onDone(): void }) {
  const text = speedText();
  const drill = useMemo(() => makeDrill(skill, seededRandom(skill)), [skill]);
  const notes = [...targetNotes(skill, drill), ...notesOfClicks(drill.best)];
  const means = isTouch.value ? "touch" : settings.value.chordOnClick ? "click" : "buttons";
  return (
    <Stage
      board={<CountedBoard rows={drill.board} mines={drill.mines} notes={notes} />}
      lead={<p>{text.skills[skill].idea}</p>}
      actions={<Onward onClick={onDone}>{text.start}</Onward>}
    >
      {savesClicks(skill) && (
        <p class="learn-how">
          {text.example({ cells: drill.wanted, clicks: describeClicks(drill.best) })}{" "}
          {text.howToChord[means]}
        </p>
      )}
      <p class="muted">{text.rules({ boards: BOARDS_A_RUN })}</p>
    </Stage>
  );
}

/** The idea once, and then timed drills. */
export function SkillPage({ skill }: { skill: Skill }) {
  const text = speedText();
  const [shown, setShown] = useState<"idea" | "run" | { ms: number; bestMs: number | null }>(
    "idea",
  );
  const { runs, bestMs } = runsOf(skill);
  const next = SKILLS[SKILLS.indexOf(skill) + 1];

  function finish(ms: number) {
    countRun(skill, ms);
    setShown({ ms, bestMs });
  }

  function remarkOn(ms: number, before: number | null): string {
    if (before === null) return text.firstTime;
    return ms < before
      ? text.newBest({ before: seconds(before) })
      : text.best({ time: seconds(before) });
  }

  return (
    <>
      <Heading title={text.skills[skill].name}>
        <Dots done={runs} all={DRILLS} />
      </Heading>
      {shown === "idea" && <Idea skill={skill} onDone={() => setShown("run")} />}
      {shown === "run" && <Run skill={skill} onFinish={finish} />}
      {typeof shown === "object" && (
        <Finish
          title={text.finished({ boards: BOARDS_A_RUN, time: seconds(shown.ms) })}
          remark={remarkOn(shown.ms, shown.bestMs)}
        >
          <a class="button" href={next ? `#${next}` : "/"}>
            {next
              ? learnText().nextLesson({ name: text.skills[next].name })
              : learnText().playAGame}
          </a>
          <Onward onClick={() => setShown("run")}>{text.again}</Onward>
        </Finish>
      )}
    </>
  );
}
