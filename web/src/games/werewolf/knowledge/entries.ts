import type {
  Bulletin,
  Call,
  Casualty,
  Cause,
  Phase,
  Role,
  Statement,
  Unmasked,
} from "../../../protocol.gen.ts";
import type { TallyProps } from "../../parts/Tally.tsx";
import type { Subject } from "../art/index.ts";
import { t, wordsFor } from "../messages/index.ts";
import { type AnyRole, pictureOfRole, roleOf, wordsOf } from "../messages/roleWords.ts";

export type NameOf = (position: number) => string;

/** Something that the whole village is told. */
export interface Report {
  type: "report";
  at: number;
  turn: number;
  occasion: "dawn" | "vote" | "shot" | "burial" | "departure" | "rumour" | "other";
  /** The play that it reports, if any. */
  call?: Call | null;
  /** Heads its chapter of the story. */
  title: string;
  /** Told before the deaths. */
  headline?: string;
  vote?: Bulletin["vote"];
  tally?: TallyProps;
  /** Those who voted to spare the accused. */
  spareBallots?: number[];
  /** The ballots were secret, so the TV counts them. */
  isCounted?: boolean;
  deaths: Casualty[];
  /** The cards that are turned over. */
  revealed: Pick<Unmasked, "player" | "role">[];
  /** Those who were voted out and live on. */
  pardoned: number[];
  revived: number[];
  /** Told after the deaths. */
  remarks: string[];
  /** Told last. The narrator says only the brief form. */
  hunch?: { lines: string[]; brief: string };
  /** Shown if nobody dies and no card is turned over. */
  portrait?: Subject;
}

/** Something that happened out of sight. Players are sent these once the game is over. */
export interface Secret {
  type: "secret";
  /** The night in which it happened, or null by day. */
  night: number | null;
  lines: string[];
  /** How many of the last lines follow from the public part of the same play. */
  effects?: number;
  /** Those who died of it, each before those whom they took with them. */
  deaths?: number[];
  /** The role that acted. */
  portrait?: Subject;
}

/** A statement that a player has made in a discussion. */
export interface Speech {
  type: "speech";
  turn: number;
  speaker: number;
  statement: Statement;
  text: string;
  /** The role that it claims. A report claims the role that has the power. */
  claimed: Role | null;
  /** It stays so when a person has taken the seat back. */
  isByABot: boolean;
}

/** Follows the speech that it exposes. */
interface Lie extends Pick<Speech, "speaker" | "text"> {
  type: "lie";
}

/** Something public that is no news, such as a nomination. */
interface Remark {
  type: "remark";
  text: string;
}

interface Heading {
  type: "heading";
  text: string;
}

/** An event in words. News, history, story and TV read only these. */
export type Entry = Report | Secret | Speech | Lie | Remark | Heading;

export const reportsIn = (log: Entry[]) => log.filter((entry) => entry.type === "report");

/** As in "Night 2". */
export const timeOf = ({ phase, turn }: { phase: Phase; turn: number }) => t.werewolf[phase](turn);

export function deathOf(name: string, cause: Cause | null, role?: AnyRole) {
  const died = wordsFor(`death:${cause ?? "secret"}`) ?? wordsFor("death:secret")!;
  return role ? t.werewolf.obituary(name, wordsOf(role).identity, died) : `${died(name)}.`;
}

/** The sentences that come before a report's deaths. */
export function headlinesOf(
  { occasion, headline, deaths, pardoned, revived }: Report,
  nameOf: NameOf,
) {
  return [
    ...occasion === "dawn" && deaths.length === 0 ? [t.narrator.quietNight[0]!] : [],
    ...headline ? [headline] : [],
    ...revived.map((player) => t.master.revived(nameOf(player))),
    ...pardoned.map((player) => t.roles.idiot.pardoned(nameOf(player))),
  ];
}

export function sentencesOf(
  report: Report,
  nameOf: NameOf,
  isTold = (_: Casualty) => true,
): string[] {
  const { occasion, deaths, revealed, pardoned, remarks } = report;
  const cardOf = (player: number) =>
    roleOf<Role | undefined>(revealed.find((card) => card.player === player) ?? {});
  const mentioned = [...deaths.map(({ player }) => player), ...pardoned];
  const unmask = occasion === "burial" ? t.werewolf.was : t.werewolf.is;
  return [
    ...occasion === "dawn" ? [t.narrator.dawn[0]!] : [],
    ...headlinesOf(report, nameOf),
    ...deaths.filter(isTold).map(({ player, cause }) =>
      deathOf(nameOf(player), cause, cardOf(player))
    ),
    ...revealed
      .filter(({ player }) => !mentioned.includes(player))
      .map((card) => unmask(nameOf(card.player), wordsOf(roleOf(card)).identity)),
    ...remarks,
    ...report.hunch?.lines ?? [],
  ];
}

export function portraitsOf({ occasion, deaths, revealed, portrait }: Report): Subject[] {
  if (revealed.length > 0) return revealed.map((card) => pictureOfRole(roleOf(card)));
  if (deaths.length > 0) return ["ghost"];
  if (portrait) return [portrait];
  return occasion === "dawn" ? ["sunrise"] : [];
}
