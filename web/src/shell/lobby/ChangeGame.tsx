import type { GameName } from "../../games/index.ts";
import { useRoom } from "../../room/context.ts";
import { firstChoice, wayOf } from "../gameChoice/choices.ts";
import { GameChoices } from "../gameChoice/GameChoices.tsx";

export function ChangeGame({ onDone }: { onDone: () => void }) {
  const { room, send } = useRoom();
  const chosen = room.game as GameName;

  function choose(game: GameName) {
    onDone();
    if (game !== wayOf(chosen)) send({ type: "configure", ...firstChoice(game) });
  }

  return <GameChoices chosen={chosen} onChoose={choose} />;
}
