import type { Spoke, Statement } from "../../../../protocol.gen.ts";

/** Several wordings of one thing. Each language may have its own number of them. */
type Wordings<Parts extends unknown[] = []> = (...parts: Parts) => string[];

/** How one character says each thing. A reason may follow. */
export interface Lines {
  claim: Wordings<[identity: string]>;
  /** Goes before a report. */
  report: Wordings;
  suspect: Wordings<[name: string]>;
  vote: Wordings<[name: string]>;
  agree: Wordings<[name: string, ally: string]>;
  hunch: Wordings;
  trust: Wordings<[name: string]>;
  askRole: Wordings<[name: string]>;
  askSuspect: Wordings<[name: string]>;
  decline: Wordings;
  deny: Wordings<[accuser: string]>;
  wronged: Wordings<[innocent: string]>;
  fooled: Wordings<[wolf: string]>;
}

export type Voices = Record<NonNullable<Spoke["voice"]>, Lines>;

/** The event behind a reason. `turn` is its night for a report, and otherwise its day. */
export interface Cited {
  name: string;
  other: string;
  turn: number;
  identity: string;
  /** As in "today" or "on day 2", and the same to begin a sentence. */
  when: string;
  When: string;
}

type Reason = Exclude<NonNullable<Statement["reason"]>, "hunch" | "agree">;
type Reasons<Name extends Reason> = Record<Name, Wordings<[Cited]>>;

export interface Grounds {
  today: string;
  onDay: (turn: number) => string;
  plain: Reasons<Reason>;
  /** The speaker is the other party. */
  firstHand: Reasons<"named-wolf" | "rival-claim" | "cleared">;
  /** The speaker is the accused. */
  defence: Reasons<"cleared" | "sole-claim" | "voted-for-wolf" | "wolf-voted-against">;
}
