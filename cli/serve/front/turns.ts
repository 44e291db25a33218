/** A turn that takes longer was heavy work, after which its queue rests for half as long. */
const HEAVY_MS = 250;
const MOST_REST_MS = 500;
/** After this long, work may be waiting for something else, such as a message on a socket. */
const PATIENCE_MS = 20;

interface Queue {
  network: string;
  waiting: (() => Promise<unknown>)[];
  isResting: boolean;
}

/**
 * workerd has one thread, and works off all that it was given before it looks for more. So it is
 * given one thing at a time, from each client's queue in turn.
 */
export class Turns {
  /** In the order in which they are next served. */
  readonly #queues = new Map<string, Queue>();
  readonly #caughtUp: () => Promise<unknown>;
  #isBusy = false;

  /** `caughtUp` resolves once workerd's thread is free. */
  constructor(caughtUp: () => Promise<unknown>) {
    this.#caughtUp = caughtUp;
  }

  /** A network has two queues, so that making boards does not hold up play behind one address. */
  take<Value>(network: string, isInRoom: boolean, work: () => Promise<Value>): Promise<Value> {
    const name = `${network} ${isInRoom}`;
    const queue = this.#queues.get(name) ?? { network, waiting: [], isResting: false };
    this.#queues.set(name, queue);
    return new Promise((resolve, reject) => {
      queue.waiting.push(() => Promise.resolve().then(work).then(resolve, reject));
      void this.#serve();
    });
  }

  async #serve(): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    for (let next = this.#next(); next; next = this.#next()) {
      const [name, queue] = next;
      const took = await this.#run(queue.waiting.shift()!);
      if (took > HEAVY_MS) this.#rest(queue, Math.min(took / 2, MOST_REST_MS));
      this.#sendToBack(name, queue);
    }
    this.#isBusy = false;
  }

  /** A turn ends with its work, or once that no longer keeps the thread. Tells how long it took. */
  async #run(work: () => Promise<unknown>): Promise<number> {
    const began = performance.now();
    await new Promise((end) => {
      const timer = setTimeout(() => this.#caughtUp().then(end, end), PATIENCE_MS);
      void work().then(() => end(clearTimeout(timer)));
    });
    return performance.now() - began;
  }

  #next(): [string, Queue] | undefined {
    for (const [name, queue] of this.#queues) {
      if (queue.isResting) continue;
      if (queue.waiting.length > 0) return [name, queue];
      this.#queues.delete(name);
    }
    return undefined;
  }

  #rest(queue: Queue, milliseconds: number): void {
    const own = [...this.#queues].filter(([, { network }]) => network === queue.network);
    for (const [name, other] of own) this.#sendToBack(name, other);
    queue.isResting = true;
    setTimeout(() => {
      queue.isResting = false;
      void this.#serve();
    }, milliseconds);
  }

  #sendToBack(name: string, queue: Queue): void {
    this.#queues.delete(name);
    this.#queues.set(name, queue);
  }
}
