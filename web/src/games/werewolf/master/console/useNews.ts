import { createContext } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { timeOf } from "../../knowledge/entries.ts";
import { t } from "../../messages/index.ts";
import { useConsole } from "../useGameMaster.ts";
import type { Picture } from "./calls.ts";
import { useDraft } from "./useDraft.ts";

export interface Announcement {
  id: number;
  when: string;
  title: string;
  picture: Picture;
  lines: string[];
  /** Such news is likely to make people look, even at night. */
  opensEyes: boolean;
  onDone: () => void;
}

/** Says that an undo has left this many plays, and what the village is to be told of it. */
export const TakeBack = createContext<(playsLeft: number, lines: string[]) => void>(() => {});

/** What the master has yet to read out. */
export function useNews() {
  const { plays, square } = useConsole();
  // The number of plays whose news has been read out.
  const told = useDraft("told", Math.max(plays.length - 1, 0), "game");
  const takenBack = useDraft<string[]>("taken-back", [], "game");
  useLayoutEffect(() => {
    told.value = Math.min(told.value, plays.length);
  }, [plays.length]);

  function takeBack(playsLeft: number, lines: string[]) {
    told.value = Math.min(told.value, playsLeft);
    takenBack.value = lines;
  }

  function next(): Announcement | undefined {
    const title = t.master.readAloud;
    if (takenBack.value.length > 0) {
      const when = square ? timeOf(square) : t.master.deal.when;
      const onDone = () => takenBack.value = [];
      return {
        id: 0,
        when,
        title,
        picture: "villager",
        lines: takenBack.value,
        opensEyes: true,
        onDone,
      };
    }
    const at = plays.findIndex(({ news }, at) => at >= told.value && news.length > 0);
    if (at < 0) return;
    const { outcome, news } = plays[at]!;
    return {
      id: outcome.tick,
      when: timeOf(outcome.dawned ? { ...outcome, phase: "day" } : outcome),
      title: outcome.dawned ? t.master.dawn : title,
      picture: outcome.dawned ? "sunrise" : outcome.deaths.length > 0 ? "ghost" : "villager",
      lines: news,
      opensEyes: !outcome.call,
      onDone: () => told.value = at + 1,
    };
  }

  return { announcement: next(), takeBack };
}
