import type { ComponentChildren } from "preact";
import { t } from "../../../messages/index.ts";
import type { Square } from "../../../protocol.gen.ts";
import { AfterGame } from "../../../room/AfterGame.tsx";
import { Portrait } from "../Portrait.tsx";
import { Scene } from "../Scene.tsx";
import { History } from "./History.tsx";
import { useHollow } from "./useHollow.ts";
import { VillageGrid } from "./VillageGrid.tsx";

const MOST_IN_LINE_UP = 4;

export function resultOf(square: Square | null) {
  return square?.victory ? t.werewolf.victories[square.victory.by] : t.hollow.cancelled;
}

export function Ending({ children }: { children?: ComponentChildren }) {
  const { square, me } = useHollow();
  const { title, reason } = resultOf(square);
  const verdict = me && square?.victory &&
    (square.victory.players.includes(me.position) ? t.werewolf.youWon : t.werewolf.youLost);
  return (
    <Scene when={verdict ?? t.hollow.over} title={title} hint={reason} foot={<AfterGame />}>
      <Aftermath>{children}</Aftermath>
    </Scene>
  );
}

/** The winners, every role and the whole story. The children come after the winners. */
export function Aftermath({ children }: { children?: ComponentChildren }) {
  const { square, players } = useHollow();
  const winningRoles = new Set(square?.victory?.players.map((winner) => players[winner]?.role));
  return (
    <>
      <div class="line-up">
        {[...winningRoles].slice(0, MOST_IN_LINE_UP).map((role) =>
          role && <Portrait key={role} of={role} size="large" />
        )}
      </div>
      {children}
      <VillageGrid />
      <h2>{t.hollow.story}</h2>
      <History />
    </>
  );
}
