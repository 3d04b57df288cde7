import { PHONE_LAG_MS } from "../../../live/past.ts";
import type { RoomSource } from "../../../live/connection.ts";
import { ConnectionContext, useRoom } from "../../../room/context.ts";
import { SkipTelling } from "../../../room/SkipTelling.tsx";
import { useMood } from "../../../ui/mood.ts";
import { useStagePlace, useWatching } from "../../../ui/useIsWide.ts";
import { Tally } from "../../parts/Tally.tsx";
import { useWerewolf, type WerewolfGame } from "../knowledge/useWerewolf.ts";
import { t } from "../messages/index.ts";
import { VillageTable } from "../village/VillageTable.tsx";
import { Headline, NewsScreen } from "./NewsScreen.tsx";
import { asTold } from "./reveals.ts";
import { useHeldNews } from "./useHeldNews.ts";
import { YourDeath } from "./YourDeath.tsx";

const MOST_BARS = 3;

/** A phone while the TV tells the news. It shows each line just after the TV has. */
export function Held({ ahead }: { ahead: RoomSource }) {
  const past = useWerewolf();
  useWatching();
  return (
    <ConnectionContext.Provider value={ahead}>
      <Lines past={past} />
    </ConnectionContext.Provider>
  );
}

function Lines({ past }: { past: WerewolfGame }) {
  const game = useWerewolf(), { room, isHost } = useRoom();
  const news = useHeldNews(game, PHONE_LAG_MS), { current } = news;
  const told = news.isTelling ? news.players : asTold(game, []);
  const players = past.players.map((player) => {
    const { alive, role } = told[player.position] ?? player;
    return { ...player, alive, role: player.role ?? role };
  });
  const me = players.find(({ isMe }) => isMe);
  const isMyDeath = me && current?.kills === me.position;
  // Beside the stage, the lines are left for screen readers only.
  const hasStage = useStagePlace(), isOnStage = hasStage && !isMyDeath;
  useMood(me?.alive === false ? "ghost" : "day");
  return (
    <NewsScreen
      when={room.onACall ? t.room.theNews : t.room.lookAtTheTv}
      green={!hasStage && <VillageTable game={{ ...past, players }} marks={current?.marks} />}
      foot={isHost && <SkipTelling />}
    >
      {isOnStage && (
        <div class="news">
          <Headline cards={["cardBack"]} text={t.room.watchTheStage} />
        </div>
      )}
      <div class={isOnStage ? "visually-hidden" : "news"} role="status">
        {isMyDeath ? <YourDeath game={game} /> : (
          <Headline
            cards={current?.card ? [current.card] : []}
            text={current ? current.card && current.text || current.title : "…"}
          />
        )}
      </div>
      {current?.totals && !isOnStage && (
        <Tally ballots={[]} totals={current.totals.slice(0, MOST_BARS)} nameOf={game.nameOf} />
      )}
    </NewsScreen>
  );
}
