import { LESSON_IDS, type LessonId } from "../../../core/analysis/lessons/course";
import { type Skill, SKILLS } from "../../../core/analysis/speed/skills";
import { seconds } from "../../text/figures";
import { Icon, icons } from "../../ui/icons";
import { lessonText } from "../../text/lessons";
import { DRILLS, drillsOf, progress, runsOf, waitingMistakes } from "./progress";
import { speedText } from "./speed/text";
import { Dots } from "./stage";
import { learnText } from "./text";

/** Two rows of cells that call each lesson to mind. */
const EMBLEMS: Record<LessonId | Skill, string> = {
  mines: "1F/11",
  safe: "FS/11",
  "1-1": "CCS/11C",
  "1-2": "SCCF/C12C",
  "1-2-1": "FSF/121",
  "1-2-2-1": "SFFS/1221",
  reduction: "CCF/F22",
  holes: "SSS/C1C",
  pairs: "SCCF/S14F",
  corners: "CCF/13C",
  chains: "1C2C/C1CS",
  counting: "1CS/1CS",
  "coin-toss": "??/11",
  guessing: "?CC/C1C",
  chording: "SSS/F1S",
  flagging: "CFSS/121S",
  "no-flags": "CSS/111",
  glance: "CSC/121",
};
const LOOKS: Record<string, string> = { C: "covered", "?": "question", F: "flag", S: "covered" };

function Emblem({ rows }: { rows: string }) {
  const cell = (symbol: string) => (
    <span
      class={`cell ${LOOKS[symbol] ?? `open n${symbol}`}`}
      data-note={symbol === "S" ? "tick" : undefined}
    >
      {/[\d?]/.test(symbol) && symbol}
    </span>
  );
  return (
    <span class="learn-emblem" aria-hidden="true">
      {rows.split("/").map((row) => (
        <span>{Array.from(row, cell)}</span>
      ))}
    </span>
  );
}

interface DoorProps {
  href: string;
  icon: string;
  name: string;
  about: string;
  status: string;
  isNext?: boolean;
}

function Door({ href, icon, name, about, status, isNext }: DoorProps) {
  return (
    <a class={`learn-door ${isNext ? "next" : ""}`} href={href}>
      <Icon path={icon} />
      <b>{name}</b>
      <span class="muted small">{about}</span>
      <span class="learn-status small">{status}</span>
    </a>
  );
}

function SkillEntry({ skill }: { skill: Skill }) {
  const text = speedText();
  const { name, gist } = text.skills[skill];
  const { runs, bestMs } = runsOf(skill);
  return (
    <li>
      <a href={`#${skill}`}>
        <Emblem rows={EMBLEMS[skill]} />
        <b>{name}</b>
        <Dots done={runs} all={DRILLS} />
        <span class="muted small">
          {gist} {bestMs !== null && text.best({ time: seconds(bestMs) })}
        </span>
      </a>
    </li>
  );
}

export function Contents() {
  const text = learnText();
  const { tutorial, puzzles, mistakes } = text;
  const { hasWonTutorial, rating } = progress.value;
  const toDo = LESSON_IDS.filter((lesson) => drillsOf(lesson) < DRILLS);
  const isNewcomer = !hasWonTutorial && toDo.length === LESSON_IDS.length;
  return (
    <>
      <h1>{text.title}</h1>
      <div class="learn-doors">
        <Door
          href="#tutorial"
          icon={hasWonTutorial ? icons.tick : icons.play}
          {...{ name: tutorial.name, about: tutorial.about, isNext: isNewcomer }}
          status={hasWonTutorial ? tutorial.again : tutorial.start}
        />
        <Door href="#puzzles" icon={icons.bulb} {...puzzles} status={text.strength({ rating })} />
        <Door
          href="#mistakes"
          icon={icons.again}
          {...{ name: mistakes.name, about: mistakes.about }}
          status={mistakes.waiting({ count: waitingMistakes().length })}
        />
      </div>
      <div class="learn-heading">
        <h2>{text.course}</h2>
        <span class="muted">
          {text.done({ done: LESSON_IDS.length - toDo.length, all: LESSON_IDS.length })}
        </span>
      </div>
      <ol class="learn-course">
        {LESSON_IDS.map((lesson) => (
          <li key={lesson}>
            <a class={lesson === toDo[0] && !isNewcomer ? "next" : ""} href={`#${lesson}`}>
              <Emblem rows={EMBLEMS[lesson]} />
              <b>{lessonText()[lesson].name}</b>
              <Dots done={drillsOf(lesson)} all={DRILLS} />
              <span class="muted small">{lessonText()[lesson].gist}</span>
            </a>
          </li>
        ))}
      </ol>
      <div class="learn-heading">
        <h2>{speedText().title}</h2>
      </div>
      <ol class="learn-course">
        {SKILLS.map((skill) => (
          <SkillEntry key={skill} skill={skill} />
        ))}
      </ol>
    </>
  );
}
