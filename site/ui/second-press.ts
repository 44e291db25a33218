// The first press of a double click may uncover something: a cell under Resume, a row under Cancel.
// The second was never meant for that, so it reaches nothing on the page. Whatever lies over
// something else imports this, and the menu brings it to every page once that is idle.

/** Longer than the gap in a double click or a double tap. */
export const DOUBLE_PRESS_MS = 500;
/** How far apart the two may land. */
const NEAR_PX = { finger: 40, mouse: 6 };

const thingOf = (target: EventTarget | null) =>
  (target as Element | null)?.closest?.("a, button, label, summary, .board") ?? target;

let first: { event: PointerEvent; thing: EventTarget | null; endedAt: number } | undefined;
let isDropped = false;

function press(event: PointerEvent): void {
  const { x = 0, y = 0 } = first?.event ?? {};
  const thing = thingOf(event.target);
  isDropped =
    first !== undefined &&
    thing !== first.thing &&
    event.timeStamp - first.endedAt < DOUBLE_PRESS_MS &&
    Math.hypot(event.x - x, event.y - y) <
      NEAR_PX[event.pointerType === "mouse" ? "mouse" : "finger"] &&
    thingOf(document.elementFromPoint(x, y)) !== first.thing;
  if (!isDropped) first = { event, thing, endedAt: event.timeStamp };
}

function drop(event: UIEvent): void {
  const isTouch = event.type === "touchstart";
  // A click without a count comes from a key or a script.
  if (!isDropped || !(isTouch || event.detail)) return;
  event.stopImmediatePropagation();
  if (!isTouch) event.preventDefault();
}

addEventListener("pointerdown", press, true);
// Two presses with a key between them are no double click.
addEventListener("keydown", () => (first = undefined), true);
addEventListener(
  "pointerup",
  ({ timeStamp }) => first && !isDropped && (first.endedAt = timeStamp),
  true,
);
for (const name of ["touchstart", "mousedown", "click"] as const)
  addEventListener(name, drop, true);
