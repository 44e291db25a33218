import type { ReadonlySignal } from "@preact/signals";
import type { Send } from "../../core/client/answer";

export interface Clock {
  /** The date, which jumps when the device's clock is set. */
  wall(): number;
  /** Monotonic, from any start. It may stand still while the device sleeps. */
  steady(): number;
}

/** All that storage and sync need of a browser, so that they also run in Node. */
export interface Platform {
  readonly origin: string;
  readonly clock: Clock;
  readonly send: Send;
  /** For the one route outside the API. */
  request(path: string, init: RequestInit): Promise<Response>;
  /** To /api/PATH. */
  openSocket(path: string): WebSocket;
  /** To the other tabs. Where storage is blocked there may be none. */
  openChannel(name: string): BroadcastChannel | undefined;
  /** Both throw where storage is blocked. */
  indexedDB(): IDBFactory;
  localStorage(): Storage;
  /** Tells of `online`, `offline`, `visibilitychange`, `pageshow` and `pagehide`. */
  readonly events: EventTarget;
  isHidden(): boolean;
  /** Empty until the player gives one. */
  readonly playerName: ReadonlySignal<string>;
}
