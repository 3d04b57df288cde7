import type {
  Answer,
  Ballot,
  Call,
  ExtraVotes,
  GuessWolves,
  NightSheet,
  Phase,
  Tally,
  Timer,
} from "../../../protocol.gen.ts";
import type { Action } from "../../parts/Action.tsx";
import type { Premise } from "./introduction/script.ts";
import type { WerewolfGame } from "../knowledge/villagers.ts";
import type { Voice } from "../talk/speech.ts";

/** With more tiles than this, they shrink to three in a row. */
export const ROOMY_UP_TO = 6;

/** Players, or null for nobody. */
export type Picks = Answer["picks"];

/** In a `choice`, one player decides while the others wait: a last shot, for example. */
export type StepKind = "deal" | "night" | "burial" | "discussion" | "ballot" | "choice" | "over";

/** The step that the game is in, as everyone sees it. */
export interface Step {
  id: number;
  kind: StepKind;
  /** Stands above the title on a phone, as in "Night 2 · Step 1 of 3". */
  name: string;
  phase: Phase;
  turn: number;
  timer: Timer;
  /** Which ballot or choice it is. */
  call: Call | null;
  isRunOff?: boolean;
  asked: number[];
  /** Empty in a secret step. */
  answered: number[];
  /** The votes so far, if the ballots are open. */
  ballots: Ballot[];
  /** The server's count of those votes, with the extra ones. */
  tallies: Tally[];
  extraVotes: ExtraVotes[];
  /** The players who tied in the vote before. */
  tied: number[];
  /** A word on some players' tiles, by position. */
  marks: Partial<Record<number, string>>;
}

/** What this player is asked now. It need not match the step: Classic's hunter can shoot late. */
export interface Prompt {
  /** When it changes, the selection is cleared and every cover closes. */
  key: number | string;
  kind: StepKind;
  call: Call | null;
  targets: number[];
  /** How many targets to pick, or null for any number. */
  picks: number | null;
  mayPass: boolean;
  /** The answer that the server holds. */
  answer: Picks | null;
  /** The player had picked somebody who is now out of the game. */
  wasVoided: boolean;
}

/** What a living player is asked in a secret step. */
export interface Night extends NightSheet {
  /** False on a call, where nobody can see another's screen. */
  isCovered: boolean;
  /** What this player has found out tonight, as far as this step shows it. */
  learned: string[];
  /** The wolves, for one of them. */
  pack: number[];
  packMarks: Ballot[];
  /** Says what settles the pack's choice. */
  packRule: string;
  /** Resolves to whether the server stored the pick. */
  pick(index: number, tile: number | null): Promise<boolean>;
}

/** A game of Werewolf that runs on timers, without a game master, as this viewer sees it. */
export interface TimedGame extends WerewolfGame {
  step: Step;
  prompt: Prompt | null;
  night: Night | null;
  /** It may be over already: its timer tells. */
  introduction: Premise & { timer: Timer } | null;
  /** Answers a deal, discussion, ballot or choice. Resolves to whether the server accepted it. */
  answer(picks?: Picks): Promise<boolean>;
  /** A dead player's guess at the wolves, if they can make one. */
  guess: number[] | null;
  sendGuess(move: GuessWolves): unknown;
  /** Something else that a dead player can do. */
  ghostAction?: Action;
  /** In a discussion, if the game has statements. */
  voice?: Voice;
  chats: { readable: string[]; writable: string[]; isOnACall: boolean };
  /** The tiles shrink to three in a row, however few the players. */
  isCompact: boolean;
  /** Roles wake one after another, so the night's timer could give one away. */
  wakesRolesInTurn: boolean;
  /** How long news stays up. The next step's timer runs meanwhile. */
  newsMs: number;
  /** Otherwise any one player opens the vote. */
  majorityOpensVote: boolean;
  /** What settles the vote at hand. */
  voteRules: string;
  sheriffVotesTwice: boolean;
}
