import { lastOf } from "../lists.ts";
import type { Command, Problem, RoomCommand } from "../protocol.gen.ts";

/** A function is called once all earlier commands are answered, so it can build on their results. */
export type Request = RoomCommand | (() => RoomCommand);

interface Pending {
  id: string;
  command: Request;
  answer: Promise<Problem | null>;
  settle: (problem: Problem | null) => void;
}

/** Commands that wait for the server's answer. Only the oldest is in flight. */
export class Outbox {
  readonly #transmit: (frame: Command) => void;
  readonly #pending: Pending[] = [];

  constructor(transmit: (frame: Command) => void) {
    this.#transmit = transmit;
  }

  /** Resolves to the refusal, or to null once the command is accepted. */
  add(command: Request): Promise<Problem | null> {
    const last = lastOf(this.#pending);
    const isDoubleTap = last && typeof command !== "function" &&
      JSON.stringify(last.command) === JSON.stringify(command);
    if (isDoubleTap) return last.answer;

    let settle!: Pending["settle"];
    const answer = new Promise<Problem | null>((resolve) => settle = resolve);
    this.#pending.push({ id: randomId(), command, answer, settle });
    if (!last) this.flush();
    return answer;
  }

  /** Sends the oldest command. Sending it twice is safe: the server knows it by its id. */
  flush() {
    const [oldest] = this.#pending;
    if (!oldest) return;
    if (typeof oldest.command === "function") oldest.command = oldest.command();
    this.#transmit({ type: "command", id: oldest.id, command: oldest.command });
  }

  /** If the server could not read a command, its answer has no id and applies to the oldest. */
  answer(id: string | null, problem: Problem | null) {
    if (id !== null && id !== this.#pending[0]?.id) return;
    this.#pending.shift()?.settle(problem);
    this.flush();
  }
}

// crypto.randomUUID is missing on plain HTTP.
function randomId() {
  const words = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(words, (word) => word.toString(36)).join("-");
}
