import { useState } from "preact/hooks";
import { isLessonId } from "../../../core/analysis/lessons/course";
import { isSkill } from "../../../core/analysis/speed/skills";
import { device } from "../../browser";
import { useWindowEvent } from "../../ui/hooks";
import { mount, Shell } from "../../ui/shell";
import { lessonText } from "../../text/lessons";
import { Contents } from "./contents";
import "./contents.css";
import { LessonPage } from "./lesson-page";
import { MistakesPage } from "./mistakes-page";
import { PuzzlesPage } from "./puzzles-page";
import { SkillPage } from "./speed/skill-page";
import { speedText } from "./speed/text";
import "./stage.css";
import { learnText } from "./text";
import { TutorialPage } from "./tutorial-page";

/** Any other address shows the contents. */
function viewAt(id: string) {
  const text = learnText();
  if (isLessonId(id)) return { title: lessonText()[id].name, view: <LessonPage lesson={id} /> };
  if (isSkill(id)) return { title: speedText().skills[id].name, view: <SkillPage skill={id} /> };
  if (id === "tutorial") return { title: text.tutorial.name, view: <TutorialPage /> };
  if (id === "puzzles") return { title: text.puzzles.name, view: <PuzzlesPage /> };
  const [section, gameId] = id.split("/");
  if (section === "mistakes")
    return { title: text.mistakes.name, view: <MistakesPage gameId={gameId} /> };
  return { title: text.title, view: <Contents /> };
}

function LearnPage() {
  const [id, setId] = useState(location.hash.slice(1));
  useWindowEvent("hashchange", () => {
    setId(location.hash.slice(1));
    scrollTo(0, 0);
  });
  const { title, view } = viewAt(id);
  return (
    <Shell title={title} section="learn">
      <div class="learn" key={id}>
        {view}
      </div>
    </Shell>
  );
}

await device.ready;
mount(LearnPage);
