import { dialogText } from "./text";

const KEYS = {
  move: ["←", "↑", "↓", "→"],
  jump: ["Home", "End", "PgUp", "PgDn"],
  open: ["Space", "Enter", "D"],
  mark: ["F"],
  chord: ["C"],
  flagMode: ["M"],
  hint: ["H"],
  odds: ["O"],
  pause: ["P"],
  newGame: ["F2", "N"],
  next: ["Space"],
  zoom: ["+", "−"],
  help: ["?"],
};

interface GesturesProps {
  title: string;
  rows: Record<string, { gesture: string; does: string }>;
}

function Gestures({ title, rows }: GesturesProps) {
  return (
    <>
      <h3>{title}</h3>
      <dl>
        {Object.values(rows).map(({ gesture, does }) => (
          <div key={gesture}>
            <dt>{gesture}</dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function Controls() {
  const text = dialogText().controls;
  return (
    <>
      <p class="muted">{text.rules}</p>
      <div class="controls">
        <div>
          <h3>{text.keyboard}</h3>
          <dl>
            {(Object.keys(KEYS) as (keyof typeof KEYS)[]).map((action) => (
              <div key={action}>
                <dt>
                  {KEYS[action].map((key) => (
                    <kbd key={key}>{key === "Space" ? text.space : key}</kbd>
                  ))}
                </dt>
                <dd>{text.keys[action]}</dd>
              </div>
            ))}
          </dl>
          <p class="muted small">{text.underMouse}</p>
        </div>
        <div>
          <Gestures title={text.mouse} rows={text.clicks} />
          <Gestures title={text.touch} rows={text.taps} />
        </div>
      </div>
    </>
  );
}
