import { Screen } from "../../ui/Screen.tsx";
import { t } from "./messages/index.ts";
import { MoveButton } from "./MoveButton.tsx";
import { Rosters } from "./Rosters.tsx";
import { useTaboo } from "./useTaboo.ts";

/** A room made over /lobby has no host: its game starts once the players are ready. */
export function Gathering() {
  const { view, me, you } = useTaboo();
  const text = t.taboo.gathering;
  const isReady = (seat: number | null) => !view.unready.some((unready) => unready === seat);
  const head = (
    <div class="stage-head">
      <h1>{text.title}</h1>
      <p class="note">{text.hint}</p>
    </div>
  );
  const foot = isReady(you)
    ? <p class="note centred" role="status">{text.waiting}</p>
    : <MoveButton move={{ type: "ready" }}>{t.lobby.imReady}</MoveButton>;
  return <Screen head={head} green={<Rosters />} foot={me && foot} />;
}
