import { buzz } from "../../sound/buzz";

const COLOURS = {
  win: ["#3fc79a", "#62cbdd", "#ffc53d", "#ff7a5c"],
  best: ["#ffc53d", "#ffe28a", "#ff9f1c"],
  loss: ["#d42a1e", "#ff7a5c", "#51616a"],
};
const BURSTS = {
  win: { pieces: 36, reach: 260, lengthMs: 1100 },
  best: { pieces: 80, reach: 420, lengthMs: 1600 },
  loss: { pieces: 14, reach: 70, lengthMs: 450 },
};

/** Throws pieces from the middle of an element. They take no click, and are soon gone. */
export function burst(kind: keyof typeof BURSTS, from: Element | null): void {
  if (kind === "loss") buzz(60);
  if (!from || "still" in document.documentElement.dataset) return;
  const { pieces, reach, lengthMs } = BURSTS[kind];
  const { x, y, width, height } = from.getBoundingClientRect();
  for (let count = 0; count < pieces; count++) {
    const piece = Object.assign(document.createElement("i"), { className: "confetti" });
    piece.style.cssText = `left:${x + width / 2}px;top:${y + height / 2}px;background:${COLOURS[kind][count % COLOURS[kind].length]}`;
    const [angle, distance] = [Math.random() * 2 * Math.PI, reach * (0.35 + 0.65 * Math.random())];
    const [across, down] = [Math.cos(angle) * distance, Math.sin(angle) * distance];
    const flight = [
      { translate: "0 0", rotate: "0deg", easing: "ease-out" },
      {
        translate: `${across * 0.85}px ${down * 0.85}px`,
        opacity: 1,
        offset: 0.45,
        easing: "ease-in",
      },
      { translate: `${across}px ${down + reach / 2}px`, rotate: `${across * 3}deg`, opacity: 0 },
    ];
    document.body.appendChild(piece).animate(flight, lengthMs).onfinish = () => piece.remove();
  }
}
