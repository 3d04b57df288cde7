import type { Line } from "../../../tv/narration.ts";
import { facesOfWinners, resultOf } from "../ending/story.ts";
import type { WerewolfGame } from "../knowledge/useWerewolf.ts";
import { t } from "../messages/index.ts";
import type { Tableau } from "./situation.ts";

const RESULT_MS = 4000;
const AWARD_MS = 2500;

export interface Honour extends Line, Tableau {
  ms: number;
}

/** The winners, and then each award. */
export function finaleOf(game: WerewolfGame): Honour[] {
  const { players, awards } = game;
  const { title, reason } = resultOf(game);
  return [
    {
      key: "result",
      ms: RESULT_MS,
      text: `${title} ${reason}`,
      cue: "fanfare",
      title,
      hint: reason,
      lineUp: facesOfWinners(game),
    },
    ...awards.map(({ title: award, player, count }): Honour => {
      const { title, why } = t.awards.each[award], hero = players[player]!;
      const text = t.awards.awarded(title, hero.name);
      return {
        key: award,
        ms: AWARD_MS,
        text,
        cue: "chime",
        when: title,
        title: hero.name,
        hint: why(count),
        hero,
      };
    }),
  ];
}
