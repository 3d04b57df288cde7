import type { Estimate } from "../../../../protocol.gen.ts";
import { useRoom } from "../../../../room/context.ts";
import { t } from "../../messages/index.ts";
import { useSetup } from "../../casting/useSetup.ts";
import { useEstimate } from "./useEstimate.ts";

/** The share of games above which a cast is said to favour a side. */
const LOPSIDED = 0.65;

/** For the host: which side a hand-picked cast favours. */
export function Lean() {
  const { room, isHost } = useRoom();
  const { settings } = useSetup();
  return isHost && settings.casting === "custom" && !room.obstacle ? <Forecast /> : null;
}

function Forecast() {
  const reply = useEstimate();
  const text = t.unmoderatedSetup;
  return (
    <div class="lean" aria-live="polite">
      {reply?.body
        ? <Shares {...reply.body} />
        : <span class="note">{reply ? text.noEstimate : text.estimating}</span>}
    </div>
  );
}

function Shares({ games, wins: { villagers = 0, werewolves = 0 } }: Estimate) {
  const text = t.unmoderatedSetup;
  const others = games - villagers - werewolves;
  const percent = (wins: number) => Math.round(100 * wins / games);

  function verdict() {
    if (villagers / games > LOPSIDED) return text.leans.village;
    if (villagers / games >= 1 - LOPSIDED) return text.leans.even;
    return werewolves >= others ? text.leans.wolves : text.leans.others;
  }

  return (
    <>
      <strong>{verdict()}</strong>
      <svg viewBox={`0 0 ${games} 1`} preserveAspectRatio="none" aria-hidden="true">
        <rect class="lean-village" width={villagers} height={1} />
        <rect class="lean-wolves" x={villagers} width={werewolves} height={1} />
      </svg>
      <span>{text.shares(percent(villagers), percent(werewolves), percent(others))}</span>
      <span class="note">{text.estimatedFrom(games)}</span>
    </>
  );
}
