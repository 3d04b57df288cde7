// A role's words are written as one entry. Components read tables gathered from all entries.

import { type AllOf, merge, type Translation } from "../../../messages/merge.ts";
import type {
  Call,
  Cause,
  Clue,
  MarkName,
  Note,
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

interface NoteFacts {
  left: number;
  /** The reader's own. */
  side: Side;
  hasMaster: boolean;
}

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

interface ReportText {
  label: string;
  says: (name: string, night: number, foundWolf: boolean) => string;
  short: (name: string, foundWolf: boolean) => string;
}

type AboutPlayer = (name: string) => string;

/** An entry fills the row `look` of the table `call` with the key `"call:look"`. */
interface Tables {
  /** The game master's script. */
  call: Record<Call, CallText>;
  /** The night questions. Keep each about as long as a bet, or reading time would betray it. */
  task: Record<Question["ask"], (victims: string[]) => Task>;
  /** What one player decides while the village waits. */
  choice: Partial<Record<Call, ChoiceText>>;
  /** Says what a public step is, to those who act and those who wait, the first time it comes. */
  first: Partial<Record<Call | "discussion", string>>;
  /** Tells the game master that a death or a tie will lead to this call. */
  owed: Partial<Record<Call, string>>;
  /** How the story tells of a call. A vote has a `verdict`, and the witch her own sentences. */
  play: Partial<Record<Call, Sentence>>;
  /** How a player tells of using a power: the menu's entry, the speech, and the board's short form. */
  report: Partial<Record<Question["ask"], ReportText>>;
  clue: Record<Clue["topic"], Sentence>;
  /** What a player's card says of how things stand now. */
  note: Record<Note["topic"], (facts: NoteFacts) => string>;
  rumour: Record<Rumour["topic"], Sentence>;
  /** A cause that only marks a player, and never kills, has `null`. */
  death: Record<Cause, AboutPlayer | null> & { secret: AboutPlayer };
  rescue: Partial<Record<Role, AboutPlayer>>;
  verdict: Record<VoteResult, Sentence>;
  tie: Record<UnmoderatedView["tieRules"][number], string>;
  mark: Record<MarkName, string>;
  victory: Record<Winner, { title: string; reason: string }>;
  /** The rule book's headings that are not a role's name. */
  topic: Partial<Record<string, string>>;
  /** How the rule book's order of the night lists a call in which everyone takes part. */
  villageCall: Partial<Record<Call, string>>;
  option: Record<keyof Options, string>;
  /** Stands under an option's label. */
  hint: Partial<Record<keyof Options, string>>;
  /** Puts an option's value into words, where the bare number would not do. */
  value: Partial<Record<keyof Options, (value: never) => string>>;
  refusal: Record<string, string | ((details: never) => string)>;
}

type RowsOf<Name extends keyof Tables> = {
  [Row in keyof Tables[Name] as `${Name}:${Row & string}`]: Tables[Name][Row];
};

type Rows = AllOf<{ [Name in keyof Tables]: RowsOf<Name> }[keyof Tables]>;

export type Words = Partial<Rows>;

interface RoleEntry extends Words {
  name: string;
  /** As in "Ann was …". */
  identity: string;
  /** As it works with the default options. */
  power: string;
  /** Left out where `withGoal` gives it to a whole group. */
  goal?: string;
  /** For a role that acts while the wolves hunt: its name in the rule book's list of those. */
  duringHunt?: string;
}

/** Any other key is a sentence of the role's own, read as in `t.werewolf.roles.witch.healed`. */
export type RoleEntries = Partial<Record<Role, RoleEntry & Record<string, unknown>>>;

export function withGoal<Group extends RoleEntries>(group: Group, goal: string) {
  const entries = Object.entries(group).map(([role, entry]) => [role, { goal, ...entry }]);
  return Object.fromEntries(entries) as { [Name in keyof Group]: Group[Name] & { goal: string } };
}

export function gather<Entries extends Record<string, object>>(entries: Entries) {
  return Object.assign({}, ...Object.values(entries)) as AllOf<Entries[keyof Entries]>;
}

type Misspelt<All> = Exclude<Extract<keyof All, `${string}:${string}`>, keyof Rows>;

/** The type fails the build if a row, such as a call, a clue or an option, is missing or unknown. */
export function tablesOf<All extends Rows>(rows: All & Record<Misspelt<All>, never>) {
  const cells = Object.entries(rows).map(([key, words]) => {
    const [table, row] = key.split(":") as [string, string?];
    return row ? { [table]: { [row]: words } } : {};
  });
  return merge<object[]>(...cells) as Tables;
}

export const actingDuringHunt = (roles: Record<Role, RoleEntry>) =>
  Object.values(roles).flatMap(({ duringHunt }) => duringHunt ?? []);

/** Puts each table where components look for it. A partial language passes only its `roles`. */
export function roleMessages<Roles extends Record<string, Translation<RoleEntry>>>(
  roles: Roles,
  tables = tablesOf(gather(roles) as Rows),
) {
  const { call, task, choice, owed, play, clue, note, rumour, death, rescue } = tables;
  const { verdict, tie, mark, victory, topic, villageCall, option, hint, value, refusal } = tables;
  return {
    werewolf: { roles, deaths: death, victories: victory },
    hollow: {
      plays: play,
      clues: clue,
      notes: note,
      rumours: rumour,
      rescues: rescue,
      verdicts: verdict,
    },
    hollowSetup: {
      topics: topic,
      villageCalls: villageCall,
      options: option,
      hints: hint,
      values: value,
    },
    master: { calls: call, forecast: { owed }, board: { marks: mark } },
    timed: { choices: choice, firstTime: tables.first },
    night: { tasks: task },
    talk: { reports: tables.report },
    unmoderated: { ties: tie },
    refusals: refusal,
  };
}
