import type { Bulletin, Logged, RuleBook, TimedView } from "../../../protocol.gen.ts";
import { t, wordsFor } from "../messages/index.ts";
import type { Entry, NameOf, Report } from "./entries.ts";
import { effectsOf, headlineOf, hunchOf, rumourOf, secretsOf, tieOf } from "./sentences.ts";

type Phrasing = typeof import("./phrasing/phrasing.ts");

/** Until the words for statements have arrived, those have a placeholder. */
export function entriesOf(
  log: readonly Logged[],
  nameOf: NameOf,
  wielders: RuleBook["wielders"],
  phrasing?: Phrasing,
) {
  const phrase = phrasing?.phraser(nameOf);
  return log.flatMap((logged): Entry | [] => {
    const { event } = logged;
    if (event.type === "spoke") {
      const { turn, speaker, statement, claimed, voice } = event, isByABot = Boolean(voice);
      const text = phrase?.(event) ?? "…";
      return { type: "speech", turn, speaker, statement, claimed, isByABot, text };
    }
    if (event.type === "lied") {
      const text = phrasing?.plainly(event.statement, nameOf) ?? "…";
      return { type: "lie", speaker: event.speaker, text };
    }
    return entryOf(logged, log, nameOf, wielders) ?? [];
  });
}

function entryOf(
  logged: Logged,
  log: readonly Logged[],
  nameOf: NameOf,
  wielders: RuleBook["wielders"],
): Entry | undefined {
  const { event } = logged;
  if (event.type === "nightfall") return { type: "heading", text: t.werewolf.night(event.turn) };
  if (event.type === "nominated") {
    return {
      type: "remark",
      text: t.trials.nominated(nameOf(event.nominator), nameOf(event.nominee)),
    };
  }
  const lines = secretsOf(event, nameOf);
  if (lines.length === 0 || !("turn" in event)) return reportOf(logged, log, nameOf);
  if (event.type !== "outcome") return { type: "secret", night: event.turn, lines };
  const { phase, vote, turn, call } = event;
  const night = phase === "night" && !vote ? turn : null;
  // The portrait goes by the call, because the player may have changed roles since.
  const portrait = call ? wielders[call] : undefined, effects = effectsOf(event, nameOf).length;
  const deaths = event.deaths.map(({ player }) => player);
  return { type: "secret", night, lines, effects, portrait, deaths };
}

/** What an event tells the whole village, if anything. */
export function reportOf(
  { at, event }: Logged,
  log: readonly Logged[],
  nameOf: NameOf,
): Report | undefined {
  if (!("turn" in event)) return;
  const nothing = { deaths: [], revealed: [], pardoned: [], revived: [], remarks: [] };
  const report = { type: "report", at, turn: event.turn } as const;
  switch (event.type) {
    case "rumour":
      return {
        ...report,
        ...nothing,
        occasion: "rumour",
        title: "",
        headline: rumourOf(event, nameOf),
      };
    case "election-tied":
      return {
        ...report,
        ...nothing,
        occasion: "vote",
        call: "elect",
        title: wordsFor("call:elect").title,
        headline: tieOf(event, nameOf),
        tally: { ballots: [], totals: event.tallies, nameOf },
      };
    case "bulletin":
      return {
        ...nothing,
        ...event,
        ...report,
        occasion: occasionOf(event),
        title: titleOf(event),
        headline: headlineOf(event, nameOf),
        tally: event.tallies.length > 0 ? tallyOf(event, nameOf) : undefined,
        isCounted: event.tallies.length > 0 && event.ballots.length === 0,
        remarks: remarksOn(event, log, nameOf),
        hunch: hunchAt(event, log, nameOf),
        portrait: event.call === "elect" || event.call === "delegate" ? "sheriff" : undefined,
      };
  }
}

/** A count, running or finished. A result stored by release 0.1.0 lists no extra votes. */
export function tallyOf(
  { ballots, tallies, extraVotes = [] }: Bulletin | TimedView,
  nameOf: NameOf,
) {
  const extrasOf = (position: number) =>
    extraVotes.filter(({ candidate }) => candidate === position)
      .map(({ by, votes }) => wordsFor(`votes:${by}`)!.from(votes));
  return { ballots, totals: tallies, extrasOf, nameOf };
}

/** A rescue, and votes that a death has made void. */
function remarksOn(bulletin: Bulletin, log: readonly Logged[], nameOf: NameOf) {
  const { deaths, rescuedBy = [] } = bulletin;
  const dies = (position: number) => deaths.some(({ player }) => player === position);
  const added = log.flatMap(({ event }) => {
    const isVoid = event.type === "votes-voided" && dies(event.player);
    return isVoid ? t.timed.ballot.votesVoid(nameOf(event.player)) : [];
  });
  return [...rescuedBy.flatMap((role) => wordsFor(`saved:${role}`) ?? []), ...added];
}

function hunchAt({ occasion, turn }: Bulletin, log: readonly Logged[], nameOf: NameOf) {
  if (occasion !== "dawn") return;
  for (const { event } of log) {
    if (event.type === "hunch-heard" && event.turn === turn) return hunchOf(event, nameOf);
  }
}

function occasionOf({ occasion, vote, call }: Bulletin): Report["occasion"] {
  if (occasion === "dawn" || occasion === "departure") return occasion;
  if (vote) return "vote";
  if (call === "bury") return "burial";
  return call === "shoot" ? "shot" : "other";
}

function titleOf({ turn, occasion, call }: Bulletin) {
  const onDay = (title: string) => t.werewolf.when(t.werewolf.day(turn), title);
  if (occasion === "departure") return t.werewolf.news.departure;
  if (occasion === "correction") return t.master.correct.title;
  if (occasion === "dawn") return onDay(t.werewolf.news.dawn);
  if (!call) return t.werewolf.day(turn);
  const { title } = wordsFor(`call:${call}`);
  return call === "elect" || call === "angel-vote" ? title : onDay(title);
}
