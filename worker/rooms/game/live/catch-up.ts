const PATIENCE_MS = 1500;

/**
 * A page that is alone holds its moves back. The first visitor waits a moment for them, and so
 * sees the board as it is. A page that is offline makes nobody wait twice.
 */
export class CatchUp {
  #waiting: Promise<void> | null = null;
  #done = () => {};

  begin(): void {
    const reported = new Promise<void>((resolve) => (this.#done = resolve));
    this.#waiting = Promise.race([reported, scheduler.wait(PATIENCE_MS)]).then(() => {
      this.#waiting = null;
    });
  }

  end(): void {
    this.#done();
  }

  /** Work that has nothing to wait for is done at once. */
  after<Value>(work: () => Value): Value | Promise<Value> {
    return this.#waiting ? this.#waiting.then(work) : work();
  }
}
