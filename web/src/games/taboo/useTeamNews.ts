import { useEffect, useRef } from "preact/hooks";
import { useGame } from "../../room/useGame.ts";
import { toast } from "../../ui/Toast.tsx";
import { t } from "./messages/index.ts";
import { teamName } from "./teams.tsx";
import { useTaboo } from "./useTaboo.ts";

/** Who has joined which team since the start, each with the turn in which they did. */
export function useTeamNews() {
  const { nameOf } = useTaboo();
  return useGame<"taboo">().log.flatMap(({ event }) => {
    if (event.type !== "joined-team") return [];
    return { turn: event.turn, text: t.taboo.joinedTeam(nameOf(event.seat), teamName(event.team)) };
  });
}

export function useTeamToasts() {
  const news = useTeamNews();
  const known = useRef(news.length);
  useEffect(() => {
    const latest = news.slice(known.current).map(({ text }) => text);
    if (latest.length > 0) toast(latest.join(" "));
    known.current = news.length;
  }, [news.length]);
}
