import { Button } from "../../../../ui/Button.tsx";
import { ActionButton } from "../../../parts/Action.tsx";
import { timeOf } from "../../knowledge/entries.ts";
import { t } from "../../messages/index.ts";
import { useConsole } from "../useGameMaster.ts";
import { useCorrection } from "./Correcting.tsx";
import { Desk } from "./Desk.tsx";

/** Somebody has left the room. The game stays as it is until the master says otherwise. */
export function Leaver({ player, onPutOff }: { player: number; onPutOff: () => void }) {
  const { square, players, nameOf, command } = useConsole();
  const { preview, sheet } = useCorrection(() => {});
  const name = nameOf(player), text = t.master.leaver;
  const keep = () =>
    command({ type: "amend", correction: { type: "revive", player }, isPreview: false });
  return (
    <>
      <Desk
        when={timeOf(square!)}
        title={text.title(name)}
        picture="villager"
        action={{ label: text.takeOut(name), run: () => preview({ type: "take-out", player }) }}
      >
        <p>{text.hint}</p>
        {players[player]!.alive && (
          <ActionButton look="plain" action={{ label: text.keep(name), run: keep }} />
        )}
        <Button look="quiet" onClick={onPutOff}>{text.later}</Button>
      </Desk>
      {sheet}
    </>
  );
}
