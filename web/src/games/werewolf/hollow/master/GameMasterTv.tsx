import { t } from "../../../../messages/index.ts";
import type { GameMasterView } from "../../../../protocol.gen.ts";
import type { Situation } from "../../tv/model.ts";
import { night } from "../../tv/reveals.ts";
import { Square } from "../../tv/Square.tsx";
import { timeOf, useHollow } from "../useHollow.ts";
import { useRoom } from "../../../../room/context.ts";

export function TvScreen() {
  const game = useHollow();
  const view = useRoom().connection.view.value as GameMasterView;
  return (
    <Square
      game={game}
      situation={{ ...situationOf(view), timer: view.timer ?? undefined }}
    />
  );
}

function situationOf({ square, isHandingOut, publicCall }: GameMasterView): Situation {
  const { day, deal, dayHint: hint } = t.tv.werewolf;
  if (!square) return { title: t.master.phone.dealing, hint, portrait: "cardBack" };
  if (isHandingOut) return { title: deal, hint, portrait: "cardBack" };
  if (square.phase === "night" && !publicCall) return night(square.turn);
  const isPlainDay = !publicCall || publicCall === "vote";
  return {
    when: square.phase === "day" ? timeOf(square) : undefined,
    title: isPlainDay ? day : t.master.calls[publicCall].title,
    hint,
  };
}
