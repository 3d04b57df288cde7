import { t } from "../../../messages/index.ts";
import type { Victory } from "../../../protocol.gen.ts";
import { AfterGame } from "../../../room/AfterGame.tsx";
import { PlayerGrid } from "../PlayerGrid.tsx";
import { Portrait } from "../Portrait.tsx";
import { Scene } from "../Scene.tsx";
import { History } from "./History.tsx";
import { useClassic } from "./useClassic.ts";

export function Ending({ victory }: { victory: Victory }) {
  const { me, players } = useClassic();
  const { title, reason } = t.werewolf.victories[victory.by];
  const winningRoles = new Set(victory.players.map((position) => players[position]?.role));
  const verdict = me &&
    (victory.players.includes(me.position) ? t.werewolf.youWon : t.werewolf.youLost);
  return (
    <Scene when={verdict ?? t.classic.steps.over} title={title} hint={reason} foot={<AfterGame />}>
      <div class="line-up">
        {[...winningRoles].map((role) =>
          role && <Portrait key={role} of={role} size="large" />
        )}
      </div>
      <PlayerGrid players={players} />
      <h2>{t.classic.history.title}</h2>
      <History />
    </Scene>
  );
}
