import { listen } from "../listen.ts";
import { BlockedSockets } from "./blockedSockets.ts";

const PING_AFTER_MS = 3000;
const SILENT_AFTER_MS = 8000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
const TURNED_AWAY_RETRY_MS = 20_000;

export interface SocketListener {
  opened(): void;
  received(text: string): void;
  /** It is time to send something that the server will answer. */
  heartbeat(): void;
  lost(): void;
  /** Whether the server answers over HTTP while no socket gets through to it. */
  blocked(isBlocked: boolean): void;
}

/** A WebSocket that reconnects by itself until `close` is called. */
export class PersistentSocket {
  readonly #url: string;
  readonly #listener: SocketListener;
  readonly #lifetime = new AbortController();
  readonly #blocked = new BlockedSockets((isBlocked) => this.#listener.blocked(isBlocked));
  #noteFailure?: (isTimedOut: boolean) => void;
  #socket: WebSocket | null = null;
  #retryMs = FIRST_RETRY_MS;
  /** Sends a ping after a silence. Each message restarts it, so a busy room needs no pings. */
  #pinging?: ReturnType<typeof setTimeout>;
  /** Drops a socket that stays silent or, between sockets, opens the next one. */
  #alarm?: ReturnType<typeof setTimeout>;

  constructor(path: string, listener: SocketListener) {
    this.#url = `${location.protocol === "https:" ? "wss" : "ws"}://${location.host}${path}`;
    this.#listener = listener;

    // After a phone has slept, a dead socket may still say that it is open.
    const wake = () => document.hidden || this.#connect();
    const end = this.#lifetime.signal;
    listen(document, "visibilitychange", wake, end);
    listen<PageTransitionEvent>(window, "pageshow", (event) => event.persisted && wake(), end);
    listen(window, "online", wake, end);
    this.#connect();
  }

  /** Says whether there was an open socket to send on. */
  send(text: string): boolean {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(text);
    return true;
  }

  /** Disconnects, and waits longer than usual before trying again. */
  retrySlowly() {
    this.#retryMs = TURNED_AWAY_RETRY_MS;
    this.#retry();
  }

  close() {
    this.#lifetime.abort();
    this.#drop();
  }

  #connect() {
    this.#drop();
    const socket = this.#socket = new WebSocket(this.#url);
    this.#noteFailure = this.#blocked.attempt();
    socket.onopen = () => {
      this.#blocked.opened();
      this.#listener.opened();
    };
    socket.onmessage = (event) => {
      this.#retryMs = FIRST_RETRY_MS;
      this.#expectSignOfLife();
      this.#listener.received(event.data);
    };
    socket.onclose = () => this.#fail(false);
    this.#expectSignOfLife();
  }

  #expectSignOfLife() {
    clearTimeout(this.#pinging);
    this.#pinging = setTimeout(() => this.#listener.heartbeat(), PING_AFTER_MS);
    clearTimeout(this.#alarm);
    this.#alarm = setTimeout(() => this.#fail(true), SILENT_AFTER_MS);
  }

  #fail(isTimedOut: boolean) {
    this.#noteFailure?.(isTimedOut);
    this.#retry();
  }

  #retry() {
    this.#drop();
    // The jitter keeps a roomful of phones from returning in the same instant.
    this.#alarm = setTimeout(() => this.#connect(), this.#retryMs * (0.5 + Math.random() / 2));
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
  }

  #drop() {
    clearTimeout(this.#pinging);
    clearTimeout(this.#alarm);
    const socket = this.#socket;
    if (!socket) return;
    this.#socket =
      socket.onopen =
      socket.onmessage =
      socket.onclose =
        null;
    socket.close();
    this.#listener.lost();
  }
}
