import { t } from "../../../messages/index.ts";
import type { Cause, Role } from "../../../protocol.gen.ts";
import type { Line } from "../../../tv/narration.ts";
import type { TallyProps } from "../Tally.tsx";
import type { Reveal, Situation, Tableau } from "./model.ts";

const TALLY_LINGERS_MS = 2500;

export function dawn(): Reveal {
  const tableau = { title: t.classic.news.dawn, portrait: "sunrise" } as const;
  return { text: t.hollow.dawn, cue: "dawn", tableau };
}

export function count(tally: TallyProps): Reveal {
  const title = t.classic.news.verdict;
  return { text: title, cue: "drum", lingerMs: TALLY_LINGERS_MS, tableau: { title, tally } };
}

/** A death, with the card still face down. */
export function death(player: number, name: string, cause: Cause | null): Reveal {
  const tableau: Tableau = { title: name, portrait: "cardBack", hint: t.werewolf.dead };
  return { text: t.hollow.death(name, cause), cue: "knell", kills: player, tableau };
}

export function unmasking(player: number, name: string, role: Role, text: string): Reveal {
  const tableau = { title: name, portrait: role, hint: t.werewolf.roles[role].name };
  return { text, cue: "chime", unmasks: player, tableau };
}

export const remark = (text: string): Reveal => ({ text, tableau: { title: text } });

/** Keys go by time, because the log's positions shift when the secrets join it at the end. */
export function inOrder(events: { at: number; reveals: Reveal[] }[]): (Reveal & Line)[] {
  const counts = new Map<number, number>();
  return events.flatMap(({ at, reveals }) =>
    reveals.map((reveal) => {
      counts.set(at, (counts.get(at) ?? 0) + 1);
      return { ...reveal, at, key: `${at}/${counts.get(at)}` };
    })
  );
}

export function deal(hint?: string): Situation {
  const { deal: title, dealLine: text } = t.tv.werewolf;
  return { title, hint, portrait: "cardBack", opening: { key: "deal", text, cue: "chime" } };
}

/** The same from dusk to dawn, whoever is awake. */
export function night(turn: number): Situation {
  const { night: title, nightHint: hint, nightLine: text } = t.tv.werewolf;
  const opening = { key: `night/${turn}`, text, cue: "night" } as const;
  return { when: t.werewolf.night(turn), title, hint, isNight: true, opening };
}
