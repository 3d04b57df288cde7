import { type GameName, GAMES } from "../../games/index.ts";
import { useRoom } from "../../room/context.ts";
import type { Choice } from "../gameChoice/choices.ts";
import { GameChoices } from "../gameChoice/GameChoices.tsx";

export function ChangeGame({ onDone }: { onDone: () => void }) {
  const { room, send } = useRoom();
  const game = room.game as GameName;
  const chosen = { game, preset: GAMES[game].presets?.of(room.settings) };

  function choose(choice: Choice) {
    onDone();
    // Applying the room's own preset again would undo the host's changes to it.
    const isNew = choice.game !== chosen.game || choice.preset !== chosen.preset;
    if (isNew) send({ type: "configure", ...choice });
  }

  return <GameChoices chosen={chosen} onChoose={choose} />;
}
