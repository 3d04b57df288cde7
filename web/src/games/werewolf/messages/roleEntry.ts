import { merge } from "../../../messages/merge.ts";
import type {
  Call,
  Cause,
  Clue,
  CountTopic,
  MarkName,
  Note,
  Options,
  Question,
  Role,
  Rumour,
  Side,
  TimedView,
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
  /** Takes the place of the words above on a call, where a gesture is seen by everybody. */
  onACall?: Pick<CallText, "say" | "note">;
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

interface ExtraVotesText {
  /** Stands under a player's bar in a tally. */
  from: (votes: number) => string;
  /** For votes that are there before anybody has voted: what the master says, and is told. */
  announced?: (name: string, votes: number) => string;
  added?: AboutPlayer;
}

/**
 * The words for each thing that the server can name. A key stands in the entry of the role that
 * it belongs to, or else in `common`, and is read by that same key: `wordsFor("mark:seen")`.
 */
export type Words =
  // The game master's script.
  & Record<`call:${Call}`, CallText>
  // The night questions. Keep each about as long as a bet, or reading time would betray it.
  & Record<`task:${Question["ask"]}`, (victims: string[]) => Task>
  // What one player decides while the village waits.
  & Partial<Record<`choice:${Call}`, ChoiceText>>
  // Says what a public step is, to those who act and those who wait, the first time it comes.
  & Partial<Record<`first:${Call | "discussion"}`, string>>
  // Tells the game master that a death or a tie will lead to this call.
  & Partial<Record<`owed:${Call}`, string>>
  // How the story tells of a call. A vote has a `verdict`, and the witch her own sentences.
  & Partial<Record<`play:${Call}`, Sentence>>
  // How a player tells of using a power: the menu's entry, the speech, and the board's short form.
  & Partial<Record<`report:${Question["ask"]}`, ReportText>>
  & Record<`clue:${Clue["topic"]}`, Sentence>
  // What a player's card says of how things stand now.
  & Record<`note:${Note["topic"]}`, (facts: NoteFacts) => string>
  // What the game master's board says that a role has left, or has lost.
  & Record<`count:${CountTopic}`, (count: number) => string>
  & Record<`rumour:${Rumour["topic"]}`, Sentence>
  // A cause that only marks a player, and never kills, has `null`.
  & Record<`death:${Cause | "secret"}`, AboutPlayer | null>
  & Partial<Record<`rescue:${Role}`, AboutPlayer>>
  // What dawn says of a rescue, under rules that tell of it.
  & Partial<Record<`saved:${Role}`, string>>
  & Partial<Record<`votes:${Cause}`, ExtraVotesText>>
  & Record<`verdict:${VoteResult}`, Sentence>
  & Record<`tie:${TimedView["tieRules"][number]}`, string>
  & Record<`mark:${MarkName}`, string>
  & Record<`victory:${Winner}`, { title: string; reason: string }>
  // The rule book's headings that are not a role's name.
  & Partial<Record<`topic:${string}`, string>>
  // How the rule book's order of the night lists a call in which everyone takes part.
  & Partial<Record<`villageCall:${Call}`, string>>
  & Record<`option:${keyof Options}`, string>
  // Stands under an option's label.
  & Partial<Record<`hint:${keyof Options}`, string>>
  // Puts an option's value into words, where the bare number would not do.
  & Partial<Record<`value:${keyof Options}`, (value: never) => string>>;

interface RoleEntry extends Partial<Words> {
  name: string;
  /** As in "Ann was …". */
  identity: string;
  /** As it works with the default options. */
  power: string;
  /** Left out where `withGoal` gives it to a whole group. */
  goal?: string;
  /** For a role that acts while the wolves hunt: its name in the rule book's list of those. */
  duringHunt?: string;
  refusals?: Record<string, string | ((details: never) => string)>;
}

/** Any other key is a sentence of the role's own, read as in `t.roles.witch.healed`. */
export type RoleEntries = Partial<Record<Role, RoleEntry & Record<string, unknown>>>;

export function withGoal<Group extends RoleEntries>(group: Group, goal: string) {
  const entries = Object.entries(group).map(([role, entry]) => [role, { goal, ...entry }]);
  return Object.fromEntries(entries) as { [Name in keyof Group]: Group[Name] & { goal: string } };
}

type Misspelt<All> = Exclude<Extract<keyof All, `${string}:${string}`>, keyof Words>;

/** Its type fails the build if a key, such as that of a call or an option, is missing or unknown. */
export const checked = <All extends Words>(words: All & Record<Misspelt<All>, never>): Words =>
  words;

export const refusalsOf = (roles: Record<Role, RoleEntry>) =>
  merge(...Object.values(roles).map(({ refusals }) => refusals ?? {}));

export const actingDuringHunt = (roles: Record<Role, RoleEntry>) =>
  Object.values(roles).flatMap(({ duringHunt }) => duringHunt ?? []);
