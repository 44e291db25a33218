import { Store } from "./store";

const FORMAT = 1;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

function envelopeAt(key: string): Record<string, unknown> | undefined {
  try {
    const envelope: unknown = JSON.parse(localStorage.getItem(key) ?? "null");
    return isRecord(envelope) ? envelope : undefined;
  } catch {
    return undefined;
  }
}

function load(key: string): unknown {
  const envelope = envelopeAt(key);
  return envelope?.format === FORMAT ? envelope.value : undefined;
}

function save(key: string, value: unknown): boolean {
  if (Number(envelopeAt(key)?.format) > FORMAT) return false;
  try {
    localStorage.setItem(key, JSON.stringify({ format: FORMAT, value }));
    return true;
  } catch {
    return false;
  }
}

/**
 * A value kept in the browser and shared by its tabs. Where storage is blocked or full, or holds
 * a later release's format, the value lives in memory until the page closes.
 */
export class Stored<Value> extends Store<Value> {
  readonly #key: string;

  /** `revive` makes a valid value of whatever was found, which is `undefined` the first time. */
  constructor(name: string, revive: (found: unknown) => Value) {
    const key = `edgesweeper.${name}`;
    super(revive(load(key)));
    this.#key = key;
    const reload = () => {
      const found = load(key);
      if (found !== undefined) this.set(revive(found));
    };
    addEventListener("storage", (event) => event.key === key && reload());
    // A page that comes back from the browser's history heard no storage events.
    addEventListener("pageshow", (event) => event.persisted && reload());
  }

  /** Returns whether the new value will outlast the page. */
  update(change: (current: Value) => Value): boolean {
    const value = change(this.get());
    const kept = save(this.#key, value);
    this.set(value);
    return kept;
  }
}
