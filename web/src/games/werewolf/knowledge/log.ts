import type { Bulletin, HollowReference, Logged } from "../../../protocol.gen.ts";
import { describeExtras } from "./extraVotes.ts";
import { type Entry, type NameOf, onDay, type Report, report } from "./entries.ts";
import { t, wordsFor } from "../messages/index.ts";
import { effectsOf, headlineOf, rumourOf, secretsOf, tieOf } from "./sentences.ts";
import { sentenceOf } from "../talk/speech.ts";

type Wielders = HollowReference["wielders"];

export function entriesOf(log: readonly Logged[], nameOf: NameOf, wielders: Wielders): Entry[] {
  return log.flatMap((logged) => entryOf(logged, nameOf, wielders) ?? []);
}

function entryOf(logged: Logged, nameOf: NameOf, wielders: Wielders): Entry | undefined {
  const { event } = logged;
  if (event.type === "nightfall") return { type: "heading", text: t.werewolf.night(event.turn) };
  if (event.type === "spoke") {
    const { turn, speaker, statement, claimed } = event, text = sentenceOf(statement, nameOf);
    return { type: "speech", at: logged.at, turn, speaker, statement, text, claimed };
  }
  if (event.type === "lied") {
    return { type: "lie", speaker: event.speaker, text: sentenceOf(event.statement, nameOf) };
  }
  const lines = secretsOf(event, nameOf);
  if (lines.length === 0 || !("turn" in event)) return reportOf(logged, nameOf);
  if (event.type !== "outcome") return { type: "secret", night: event.turn, lines };
  const { phase, vote, turn, call } = event;
  const night = phase === "night" && !vote ? turn : null;
  // The portrait goes by the call, because the player may have changed roles since.
  const portrait = call ? wielders[call] : undefined, effects = effectsOf(event, nameOf).length;
  return {
    type: "secret",
    night,
    lines,
    effects,
    portrait,
    deaths: event.deaths.map(({ player }) => player),
  };
}

/** What an event tells the whole village, if anything. */
export function reportOf({ at, event }: Logged, nameOf: NameOf): Report | undefined {
  switch (event.type) {
    case "rumour": {
      const headline = rumourOf(event, nameOf);
      return report({ at, turn: event.turn, occasion: "rumour", title: "", headline });
    }
    case "election-tied":
      return report({
        at,
        turn: event.turn,
        occasion: "vote",
        call: "elect",
        title: wordsFor("call:elect").title,
        headline: tieOf(event, nameOf),
        tally: { ballots: [], totals: event.tallies, nameOf },
      });
    case "bulletin": {
      const { turn, call, ballots, tallies, deaths, revealed, pardoned } = event;
      const extrasOf = describeExtras(event.extraVotes);
      return report({
        at,
        turn,
        occasion: occasionOf(event),
        call,
        title: titleOf(event),
        headline: headlineOf(event, nameOf),
        tally: tallies.length > 0 ? { ballots, totals: tallies, extrasOf, nameOf } : undefined,
        deaths,
        revealed,
        pardoned,
        revived: event.revived ?? [],
        portrait: call === "elect" || call === "delegate" ? "sheriff" : undefined,
      });
    }
  }
}

function occasionOf({ occasion, vote, call }: Bulletin): Report["occasion"] {
  if (occasion === "dawn" || occasion === "departure") return occasion;
  if (vote) return "vote";
  if (call === "bury") return "burial";
  return call === "shoot" ? "shot" : "other";
}

function titleOf({ turn, occasion, call }: Bulletin) {
  if (occasion === "departure") return t.werewolf.news.departure;
  if (occasion === "correction") return t.master.correct.title;
  if (occasion === "dawn") return onDay(turn, t.werewolf.news.dawn);
  if (!call) return t.werewolf.day(turn);
  const { title } = wordsFor(`call:${call}`);
  return call === "elect" || call === "angel-vote" ? title : onDay(turn, title);
}
