import { call } from "./call.ts";

/** Tells a server that is down from one whose sockets are stopped on the way, as by a proxy. */
export class BlockedSockets {
  readonly #tell: (isBlocked: boolean) => void;
  #isBlocked = false;
  #isServerUp = false;
  #wasServerDown = false;
  #timesOpened = 0;

  constructor(tell: (isBlocked: boolean) => void) {
    this.#tell = tell;
  }

  opened() {
    this.#timesOpened++;
    this.#isServerUp = this.#wasServerDown = false;
    this.#set(false);
  }

  /** Gives what to call if this attempt fails. It counts if HTTP worked both before and after. */
  attempt() {
    const wasUp = this.#isServerUp, timesOpened = this.#timesOpened;
    return async (isTimedOut: boolean) => {
      if (timesOpened !== this.#timesOpened) return;
      const { body } = await call("/server");
      if (timesOpened !== this.#timesOpened) return;
      this.#isServerUp = !!body;
      if (!body) this.#wasServerDown = true;
      // After an outage, Firefox itself holds new sockets back for up to a minute.
      const isHeldBack = isTimedOut && this.#wasServerDown;
      this.#set(!!body && (this.#isBlocked || wasUp && !isHeldBack));
    };
  }

  #set(isBlocked: boolean) {
    if (isBlocked === this.#isBlocked) return;
    this.#isBlocked = isBlocked;
    this.#tell(isBlocked);
    // A proxy that refuses the socket itself leaves no other trace in the server's log.
    if (isBlocked) call("/no-upgrade");
  }
}
