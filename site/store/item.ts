import { type Signal, signal } from "@preact/signals";

const FORMAT = 1;
const PREFIX = "edgesweeper.";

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
export class Stored<Value> {
  readonly #key: string;
  readonly #value: Signal<Value>;

  /** `revive` makes a valid value of whatever was found, which is `undefined` the first time. */
  constructor(name: string, revive: (found: unknown) => Value) {
    const key = PREFIX + name;
    this.#value = signal(revive(load(key)));
    this.#key = key;
    const reload = () => {
      const found = load(key);
      if (found !== undefined) this.#value.value = revive(found);
    };
    addEventListener("storage", (event) => event.key === key && reload());
    // A page that comes back from the browser's history heard no storage events.
    addEventListener("pageshow", (event) => event.persisted && reload());
  }

  /** A component that reads it is drawn again when it changes. */
  get value(): Value {
    return this.#value.value;
  }

  peek(): Value {
    return this.#value.peek();
  }

  /** Calls the listener now and at each change. Returns the function that stops that. */
  subscribe(listener: (value: Value) => void): () => void {
    return this.#value.subscribe(listener);
  }

  /** Returns whether the new value will outlast the page. */
  update(change: (current: Value) => Value): boolean {
    const value = change(this.#value.peek());
    const kept = save(this.#key, value);
    this.#value.value = value;
    return kept;
  }
}
