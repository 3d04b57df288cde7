/** The server's time, carried forward by a monotonic clock: a phone's own may be minutes off. */
export class ServerClock {
  #offsetMs = 0;
  #stoppedAtMs: number | null = null;

  set(serverNowMs: number) {
    this.#offsetMs = serverNowMs - performance.now();
    this.#stoppedAtMs = null;
  }

  /** Until the next `set`. If the server is down, it will give that time back. */
  stop() {
    this.#stoppedAtMs ??= performance.now();
  }

  msUntil(serverTimeMs: number) {
    return Math.max(0, serverTimeMs - this.#offsetMs - (this.#stoppedAtMs ?? performance.now()));
  }
}
