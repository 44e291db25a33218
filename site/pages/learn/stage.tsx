import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon, icons } from "../../ui/icons";
import { learnText } from "./text";

interface HeadingProps {
  title: string;
  children?: ComponentChildren;
}

export function Heading({ title, children }: HeadingProps) {
  return (
    <div class="learn-heading">
      <a class="button quiet" href="#" aria-label={learnText().allLessons}>
        <Icon path={icons.back} />
      </a>
      <h1>{title}</h1>
      {children}
    </div>
  );
}

export function Dots({ done, all }: { done: number; all: number }) {
  return (
    <span
      class="learn-dots"
      role="img"
      aria-label={learnText().done({ done: Math.min(done, all), all })}
    >
      {Array.from({ length: all }, (_, index) => (
        <i key={index} class={index < done ? "filled" : ""} />
      ))}
    </span>
  );
}

interface StageProps {
  board: ComponentChildren;
  isWide?: boolean;
  mood?: "right" | "wrong" | undefined;
  /** What the player is asked or told. It stays in the page, so that screen readers hear it change. */
  lead: ComponentChildren;
  children?: ComponentChildren;
  actions?: ComponentChildren;
}

/** A board, with the coach's words beside it or below it. */
export function Stage({ board, isWide, mood, lead, children, actions }: StageProps) {
  return (
    <div class={`card learn-stage ${isWide ? "wide" : ""}`} data-mood={mood}>
      <div class="learn-board">{board}</div>
      <div class="learn-words">
        <div class="learn-lead" role="status">
          {lead}
        </div>
        {children}
        <div class="cluster learn-actions">{actions}</div>
      </div>
    </div>
  );
}

type OnwardProps = { children: string } & ({ href: string } | { onClick(): void });

/** The way on. It takes the focus, so that Enter is all that a keyboard needs. */
export function Onward({ children, ...action }: OnwardProps) {
  const element = useRef<HTMLAnchorElement & HTMLButtonElement>(null);
  useLayoutEffect(() => element.current?.focus({ preventScroll: true }), []);
  const Tag = "href" in action ? "a" : "button";
  return (
    <Tag ref={element} class="button primary learn-onward" {...action}>
      {children}
      <Icon path={icons.forward} />
    </Tag>
  );
}
