import type { Estimate } from "../../../../protocol.gen.ts";
import { useRoom } from "../../../../room/context.ts";
import { useSetup } from "../../casting/useSetup.ts";
import { t } from "./messages/index.ts";
import { useEstimate } from "./useEstimate.ts";
import "./Lean.css";

/** The share of games above which a cast is said to favour a side. */
const LOPSIDED = 0.65;

/** For the host: which side a hand-picked cast, or Classic's, favours. */
export function Lean() {
  const { room, isHost } = useRoom();
  const { settings } = useSetup();
  const isEstimated = settings.casting === "custom" || settings.casting === "classic";
  return isHost && isEstimated && !room.obstacle ? <Forecast /> : null;
}

function Forecast() {
  const reply = useEstimate();
  const text = t.timedLobby;
  return (
    <div class="lean" aria-live="polite">
      {reply?.body
        ? <Shares {...reply.body} />
        : <span class="note">{reply ? text.noEstimate : text.estimating}</span>}
    </div>
  );
}

function Shares({ games, isFromStrengths, wins: { villagers = 0, werewolves = 0 } }: Estimate) {
  const text = t.timedLobby;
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
      <span class="note">
        {isFromStrengths ? text.estimatedFromStrengths : text.estimatedFrom(games)}
      </span>
    </>
  );
}
