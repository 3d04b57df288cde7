/** The server's time, carried forward by a monotonic clock: a phone's own may be minutes off. */
export class ServerClock {
  #offsetMs = 0;

  set(serverNowMs: number) {
    this.#offsetMs = serverNowMs - performance.now();
  }

  msUntil(serverTimeMs: number) {
    return Math.max(0, serverTimeMs - this.#offsetMs - performance.now());
  }
}
