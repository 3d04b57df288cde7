import type { GameName } from "../../games/index.ts";
import { useRoom } from "../../room/context.ts";
import { firstChoice, wayOf } from "../gameChoice/choices.ts";
import { GameChoices } from "../gameChoice/GameChoices.tsx";

/** Games that this page has switched away from, by room. Their settings are waiting there. */
const setUpBefore = new Set<string>();

export function ChangeGame({ onDone }: { onDone: () => void }) {
  const { room, send } = useRoom();
  const chosen = room.game as GameName;

  function choose(game: GameName) {
    onDone();
    if (game === wayOf(chosen)) return;
    setUpBefore.add(`${room.code}/${chosen}`);
    const choice = setUpBefore.has(`${room.code}/${game}`) ? { game } : firstChoice(game);
    send({ type: "configure", ...choice });
  }

  return <GameChoices chosen={chosen} onChoose={choose} />;
}
