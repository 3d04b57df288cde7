import { t } from "../../messages/index.ts";
import type { TileNote } from "../../ui/Tile.tsx";
import { MoveButton } from "./MoveButton.tsx";
import { Rosters } from "./Rosters.tsx";
import { Stage } from "./Stage.tsx";
import { TeamMark } from "./teams.tsx";
import { useTaboo } from "./useTaboo.ts";

/** Between turns, until the giver starts the clock. */
export function Offer() {
  const { view, me, giver, settings } = useTaboo();
  const text = t.taboo.offer;
  const isMine = me?.part === "giver";

  function hint() {
    if (isMine) return text.hints.giver(settings.turnSeconds);
    if (view.timer.endsAt !== null) return text.away(giver);
    if (me?.part === "guesser" || me?.part === "rival") return text.hints[me.part](giver);
    return text.hints.watcher(giver);
  }

  function place(seat: number): TileNote | null {
    if (seat === view.giver) return { text: text.giver, tone: "good" };
    return seat === view.nextGiver ? { text: text.next } : null;
  }

  const start = <MoveButton move={{ type: "kickoff", turn: view.turn }}>{text.start}</MoveButton>;
  return (
    <Stage title={isMine ? text.yours : text.theirs(giver)} foot={isMine && start}>
      <p class="panel row call" role="status">
        <TeamMark team={view.team} />
        <span class="grow">{hint()}</span>
      </p>
      <Rosters noteOn={place} />
    </Stage>
  );
}
