import { batch, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type {
  ClientFrame,
  GameName,
  Games,
  Logged,
  Problem,
  RoomView,
  ServerFrame,
  Standing,
  Update,
} from "../protocol.gen.ts";
import { ServerClock } from "./clock.ts";
import { browserName, forgetToken, ownToken } from "./identity.ts";
import { Outbox, type Request } from "./outbox.ts";
import { heldUntil, keptUp, leaveForReload, type Picture, takeAfterReload } from "./past.ts";
import { PersistentSocket } from "./socket.ts";

/** What the screens need of a room, whether it is live or a past game. */
export interface RoomSource<Name extends GameName = GameName>
  extends Pick<Connection, "online" | "you" | "standing" | "clock" | "request"> {
  room: ReadonlySignal<RoomView<Name> | null>;
  view: ReadonlySignal<Games[Name]["view"] | null>;
  log: ReadonlySignal<readonly Logged<Name>[]>;
  unconfirmed: Signal<Pick<RoomView<Name>, "game" | "settings"> | null>;
  ahead?: ReadonlySignal<RoomSource | null>;
}

/**
 * One room as the server shows it to this browser, kept up to date. While a TV tells news, a
 * player's `room`, `view` and `log` stay as they were, so that no screen can give it away.
 */
export class Connection {
  /** Whether the signals below are current. While it is false they keep their last values. */
  readonly online = signal(false);
  readonly room = signal<RoomView | null>(null);
  readonly you = signal<number | null>(null);
  /** What the room remembers of this browser while it has no seat. */
  readonly standing = signal<Standing | null>(null);
  readonly view = signal<Games[GameName]["view"] | null>(null);
  readonly log = signal<readonly Logged[]>([]);
  /** Settings that were sent but not yet confirmed. A further change starts from these. */
  readonly unconfirmed: RoomSource["unconfirmed"] = signal(null);
  /** Why the server has closed the connection for good. */
  readonly farewell = signal<Problem | null>(null);
  /** Why the server refuses this connection for now. It is tried again later. */
  readonly turnedAway = signal<Problem | null>(null);
  readonly clock = new ServerClock();
  /** The present, for as long as the signals above are held back. Only the told lines need it. */
  readonly ahead = signal<RoomSource | null>(null);

  readonly #present = {
    room: signal<Picture["room"]>(null),
    view: signal<Picture["view"]>(null),
    log: signal<Picture["log"]>([]),
  };
  #release?: ReturnType<typeof setTimeout>;

  readonly #socket: PersistentSocket;
  readonly #outbox = new Outbox((frame) => this.online.value && this.#send(frame));
  readonly #isStage: boolean;
  #narrates = false;
  #greeted = false;
  #token: string | null = null;

  /** An anonymous connection sends no token, so it is told only what is public. */
  constructor(code: string, { anonymous = false, isStage = false } = {}) {
    this.#isStage = isStage;
    this.#socket = new PersistentSocket(`/api/live/rooms/${encodeURIComponent(code)}/socket`, {
      opened: () => anonymous ? this.#hello(null) : this.#greet(),
      received: (text) => batch(() => this.#receive(JSON.parse(text))),
      heartbeat: () => this.#greeted && this.#send({ type: "ping" }),
      blocked: (is) => this.turnedAway.value = is ? { code: "socket-blocked", details: {} } : null,
      lost: () => {
        this.online.value = this.#greeted = false;
        this.clock.stop();
      },
    });
    addEventListener("pagehide", this.#leave);
  }

  /** Resolves to the refusal, or to null once the server has stored the command. */
  request(command: Request) {
    return this.#outbox.add(command);
  }

  /** Tells the room whether this device speaks for it. */
  narrate(narrates: boolean) {
    if (narrates !== this.#narrates && this.#greeted) this.#send({ type: "narrate", narrates });
    this.#narrates = narrates;
  }

  close() {
    this.#socket.close();
    clearTimeout(this.#release);
    removeEventListener("pagehide", this.#leave);
  }

  readonly #leave = () => {
    const shown = this.#pictureOf(this);
    if (shown.you !== null && shown.room?.hasStage) leaveForReload(shown);
  };

  #pictureOf({ room, view, log }: Pick<Connection, "room" | "view" | "log">): Picture {
    return { you: this.you.value, room: room.value, view: view.value, log: log.value };
  }

  #show(events: readonly Logged[] = []) {
    const present = this.#pictureOf(this.#present), wait = this.clock.msUntil(heldUntil(present));
    const past = !this.room.value && takeAfterReload(present) || this.#pictureOf(this);
    const { room, view, log } = wait ? keptUp(past, present.room!, events) : present;
    this.room.value = room;
    this.view.value = view;
    this.log.value = log;
    // A phone that slept through the deal has no past in which to tell this game's news.
    const isTold = wait > 0 && room?.match === present.room!.match;
    this.ahead.value = isTold
      ? this.ahead.value ?? { ...this, ...this.#present, request: this.request.bind(this) }
      : null;
    clearTimeout(this.#release);
    if (wait) this.#release = setTimeout(() => batch(() => this.#show()), wait);
  }

  // If no token can be fetched, nothing is sent. The socket then times out and is opened again.
  async #greet() {
    const { body: token } = await ownToken();
    if (token && !this.#greeted) this.#hello(token);
  }

  #hello(token: string | null) {
    this.#token = token;
    const browser = token ? browserName() : undefined;
    const duties = { isStage: this.#isStage, narrates: this.#narrates };
    this.#greeted = this.#send({ type: "hello", token, browser, ...duties });
  }

  #send(frame: ClientFrame) {
    return this.#socket.send(JSON.stringify(frame));
  }

  #receive(frame: ServerFrame) {
    switch (frame.type) {
      case "update":
        return this.#update(frame);
      case "pong":
        return this.clock.set(frame.now);
      case "accepted":
        return this.#outbox.answer(frame.id, null);
      case "refused":
        if (frame.id === null && !this.online.value) return this.#retryLater(frame.problem);
        return this.#outbox.answer(frame.id, frame.problem);
      case "farewell":
        // The next socket asks for a new token.
        if (frame.problem.code === "unauthorized") return forgetToken(this.#token);
        this.farewell.value = frame.problem;
        return this.close();
    }
  }

  #retryLater(problem: Problem) {
    this.turnedAway.value = problem;
    this.#socket.retrySlowly();
  }

  #update({ now, you, standing, room, view, log, events }: Update) {
    this.clock.set(now);
    if (you !== undefined) this.you.value = you;
    if (standing !== undefined) this.standing.value = standing;
    const present = this.#present;
    if (room !== undefined) present.room.value = room;
    if (view !== undefined) present.view.value = view;
    if (log) present.log.value = log;
    if (events) present.log.value = [...present.log.value, ...events];
    this.#show(events);
    if (!this.online.value) {
      this.online.value = true;
      this.turnedAway.value = null;
      this.#outbox.flush();
    }
  }
}
