/** The first wait is for the upload, which makes the link work. Each later one is longer. */
const WAITS_MS = [1000, 45_000, 135_000, 400_000];

/** Holds a lone player's moves back, and sends them now and then. */
export class Batching {
  readonly #send: () => void;
  #timer: number | undefined;
  #batches: number;

  constructor(send: () => void, isUploaded: boolean) {
    this.#send = send;
    this.#batches = Number(isUploaded);
  }

  later(): void {
    const waitMs = WAITS_MS[this.#batches] ?? WAITS_MS.at(-1);
    this.#timer ??= setTimeout(() => {
      this.#batches++;
      this.now();
    }, waitMs);
  }

  now(): void {
    this.cancel();
    this.#batches ||= 1;
    this.#send();
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
