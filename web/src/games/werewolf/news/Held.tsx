import { SkipTelling } from "../../../room/SkipTelling.tsx";
import { useMood } from "../../../ui/mood.ts";
import { Tally } from "../../parts/Tally.tsx";
import { Portrait } from "../art/Portrait.tsx";
import type { WerewolfGame } from "../knowledge/useWerewolf.ts";
import { t } from "../messages/index.ts";
import { VillageScene } from "../village/Village.tsx";
import type { HeldNews } from "./useHeldNews.ts";
import { YourDeath } from "./YourDeath.tsx";
import "./spotlight.css";

/** A phone while the TV tells the news. It shows each line just after the TV has. */
export function Held({ game, news: { current, players } }: { game: WerewolfGame; news: HeldNews }) {
  const me = players.find(({ isMe }) => isMe);
  const isAboutMyDeath = me?.alive === false &&
    (current?.kills ?? current?.unmasks) === me.position;
  useMood(me?.alive === false ? "ghost" : "day");
  return (
    <VillageScene when={t.werewolf.news.label} title={t.room.lookAtTheTv} foot={<SkipTelling />}>
      <div class="spotlight" role="status">
        {isAboutMyDeath ? <YourDeath game={game} /> : (
          <>
            {current?.card && (
              <div key={current.card}>
                <Portrait of={current.card} size="large" />
              </div>
            )}
            <p class="spotlight-line">{current && (current.text || current.title)}</p>
          </>
        )}
      </div>
      {current?.totals && <Tally ballots={[]} totals={current.totals} nameOf={game.nameOf} />}
    </VillageScene>
  );
}
