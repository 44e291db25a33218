/** Does its work at once, and then no more often than its rest allows. The last request is never lost. */
export class Throttle {
  readonly #restMs: number;
  readonly #work: () => void;
  #resting: ReturnType<typeof setTimeout> | null = null;
  #isAsked = false;

  constructor(restMs: number, work: () => void) {
    this.#restMs = restMs;
    this.#work = work;
  }

  ask(): void {
    if (this.#resting === null) this.now();
    else this.#isAsked = true;
  }

  now(): void {
    clearTimeout(this.#resting);
    this.#isAsked = false;
    this.#resting = setTimeout(() => {
      this.#resting = null;
      if (this.#isAsked) this.now();
    }, this.#restMs);
    this.#work();
  }
}
