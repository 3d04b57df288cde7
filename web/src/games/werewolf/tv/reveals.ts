import { t } from "../../../messages/index.ts";
import type { Casualty } from "../../../protocol.gen.ts";
import type { Line } from "../../../tv/narration.ts";
import type { TallyProps } from "../../parts/Tally.tsx";
import { deathOf, headlinesOf, type Report, reportsIn } from "../log.ts";
import type { NameOf, WerewolfGame } from "../model.ts";
import type { Reveal, Situation, Tableau } from "./model.ts";
import { pictureOfRole, roleOf, wordsOf } from "../roleWords.ts";

const TALLY_LINGERS_MS = 2500;

/** All the news so far, as lines for the narrator. */
export function newsOf({ log, nameOf }: WerewolfGame): (Reveal & Line)[] {
  // Keys go by time, because a report's place in the log shifts when the secrets join it.
  const counts = new Map<number, number>();
  return reportsIn(log).flatMap((report) =>
    revealsOf(report, nameOf).map((reveal) => {
      const { at } = report;
      counts.set(at, (counts.get(at) ?? 0) + 1);
      return { ...reveal, at, key: `${at}/${counts.get(at)}` };
    })
  );
}

/** The count, the headlines, and then each death with its card. */
function revealsOf(report: Report, nameOf: NameOf): Reveal[] {
  const { occasion, tally, deaths, revealed, remarks } = report;
  const dies = (player: number) => deaths.some((casualty) => casualty.player === player);
  const cards = revealed.map((card) =>
    unmasking(card, nameOf(card.player), dies(card.player) || occasion === "burial")
  );
  return [
    ...occasion === "dawn" ? [dawn()] : [],
    ...tally ? [count(tally)] : [],
    ...headlinesOf(report, nameOf).map(remark),
    ...deaths.flatMap((casualty) => [
      death(casualty, nameOf(casualty.player)),
      ...cards.filter(({ unmasks }) => unmasks === casualty.player),
    ]),
    ...cards.filter(({ unmasks }) => !dies(unmasks!)),
    ...remarks.map(remark),
  ];
}

function dawn(): Reveal {
  const { dawn: title, sunrise: text } = t.werewolf.news;
  return { text, cue: "dawn", tableau: { title, portrait: "sunrise" } };
}

function count(tally: TallyProps): Reveal {
  const title = t.werewolf.news.vote;
  return { text: title, cue: "drum", lingerMs: TALLY_LINGERS_MS, tableau: { title, tally } };
}

/** A death, with the card still face down. */
function death({ player, cause }: Casualty, name: string): Reveal {
  const tableau: Tableau = { title: name, portrait: "cardBack", hint: t.werewolf.dead };
  return { text: deathOf(name, cause), cue: "knell", kills: player, tableau };
}

function unmasking(card: Report["revealed"][number], name: string, isDead: boolean): Reveal {
  const { player } = card, role = roleOf(card);
  const text = (isDead ? t.werewolf.was : t.werewolf.is)(name, wordsOf(role).identity);
  const tableau = { title: name, portrait: pictureOfRole(role), hint: wordsOf(role).name };
  return { text, cue: "chime", unmasks: player, tableau };
}

const remark = (text: string): Reveal => ({ text, tableau: { title: text } });

/** The same from dusk to dawn, whoever is awake. */
export function night(turn: number): Situation {
  const { night: title, nightHint: hint, nightLine: text } = t.tv.werewolf;
  const opening = { key: `night/${turn}`, text, cue: "night" } as const;
  return { when: t.werewolf.night(turn), title, hint, isNight: true, opening };
}
