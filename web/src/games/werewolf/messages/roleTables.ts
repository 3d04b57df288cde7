// A role's words are written as one entry. Components read tables gathered from all entries.

import { type AllOf, merge, type Translation } from "../../../messages/merge.ts";
import type {
  Call,
  Cause,
  Clue,
  MarkName,
  Options,
  Question,
  Role,
  Rumour,
  Side,
  UnmoderatedView,
  VoteResult,
  Winner,
} from "../../../protocol.gen.ts";

/** What a sentence may be about. Each sentence reads only the facts that its topic has. */
export interface Facts {
  actors: string[];
  names: string[];
  role: Role | null;
  side: Side | null;
  /** The role, or else the side, as in "Ann is …". */
  identity: string;
}

export type Sentence = (facts: Facts) => string;

export interface CallText {
  title: string;
  /** Read aloud. It names no player, so it can also be read when nobody has the role. */
  say: string;
  /** Shown to the game master only. */
  note?: string;
  /** Ends a call that is made while the village sleeps. */
  sleep?: string;
}

export interface Task {
  title: string;
  detail: string;
}

interface ChoiceText {
  title: string;
  hint: string;
  confirm: (names: string[]) => string;
  waiting: (names: string[]) => string;
}

interface OptionText {
  label: string;
  hint?: string;
  /** Puts a value into words, where the bare number would not do. */
  describe?: (value: never) => string;
}

type AboutPlayer = (name: string) => string;

export interface Tables {
  /** The game master's script. */
  calls: Record<Call, CallText>;
  /** The night questions. Keep each about as long as a decoy, or reading time would betray it. */
  tasks: Record<Question["ask"], (victims: string[]) => Task>;
  /** What one player decides while the village waits. */
  choices: Partial<Record<Call, ChoiceText>>;
  /** Tells the game master that a death or a tie will lead to this call. */
  owed: Partial<Record<Call, string>>;
  /** How the story tells of a call. Votes have `verdicts`, and the witch has her `lines`. */
  plays: Partial<Record<Call, Sentence>>;
  clues: Record<Clue["topic"], Sentence>;
  rumours: Record<Rumour["topic"], Sentence>;
  /** A cause that only marks a player, and never kills, has `null`. */
  deaths: Record<Cause, AboutPlayer | null> & { secret: AboutPlayer };
  rescues: Partial<Record<Role, AboutPlayer>>;
  verdicts: Record<VoteResult, Sentence>;
  ties: Record<UnmoderatedView["tieRules"][number], string>;
  marks: Record<MarkName, string>;
  victories: Record<Winner, { title: string; reason: string }>;
  /** The rule book's headings that are not a role's name. */
  topics: Partial<Record<string, string>>;
  /** How the rule book's order of the night lists a call in which everyone takes part. */
  villageCalls: Partial<Record<Call, string>>;
  options: Record<keyof Options, OptionText>;
  refusals: Record<string, string | ((details: never) => string)>;
}

/** Some rows of some of the tables. */
export type Words = { [Name in keyof Tables]?: Partial<Tables[Name]> };

interface RoleEntry extends Words {
  name: string;
  /** As in "Ann was …". */
  identity: string;
  /** As it works with the default options. */
  power: string;
  goal: string;
  /** For a role that acts while the wolves hunt: its name in the rule book's list of those. */
  duringHunt?: string;
  /** Text that fits no table, under the path by which components read it from `t`. */
  lines?: object;
}

type LinesOf<Entry> = Entry extends { lines: infer Lines } ? Lines : never;

export type RoleEntries = Partial<Record<Role, RoleEntry>>;

export function gather<Entries extends Record<string, object>>(entries: Entries) {
  return merge(...Object.values(entries)) as AllOf<Entries[keyof Entries]>;
}

export const actingDuringHunt = (roles: Record<Role, RoleEntry>) =>
  Object.values(roles).flatMap(({ duringHunt }) => duringHunt ?? []);

/** Puts each table where components look for it. A partial language passes only its `roles`. */
export function roleMessages<Roles extends Record<string, Translation<RoleEntry>>>(
  roles: Roles,
  tables = gather(roles) as Tables,
) {
  const { calls, tasks, choices, owed, plays, clues, rumours, deaths, rescues } = tables;
  const { verdicts, ties, marks, victories, topics, villageCalls, options, refusals } = tables;
  const sections = {
    werewolf: { roles, deaths, victories },
    hollow: { plays, clues, rumours, rescues, verdicts },
    hollowSetup: { topics, villageCalls, options },
    master: { calls, forecast: { owed }, board: { marks } },
    timed: { choices },
    unmoderated: { cover: { tasks }, ties },
    refusals,
  };
  const lines = Object.values(roles).map(({ lines }) => lines ?? {});
  return merge(sections, ...lines) as typeof sections & AllOf<LinesOf<Roles[keyof Roles]>>;
}
