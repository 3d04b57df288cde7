import type { ComponentChildren } from "preact";
import { t } from "../../../../messages/index.ts";
import { Chat, roomChannel } from "../../../../room/Chat.tsx";
import { Countdown } from "../../../../room/Countdown.tsx";
import { Button } from "../../../../ui/Button.tsx";
import { LastCall } from "../../LastCall.tsx";
import { Scene } from "../../Scene.tsx";
import { MyCard } from "../MyCard.tsx";
import { timeOf } from "../useHollow.ts";
import { type Unmoderated, useUnmoderated } from "./useUnmoderated.ts";

/** With more players than this, the tiles shrink to three in a row. */
const ROOMY_UP_TO = 6;

/** A button of a turn. Without `run` it is disabled, and its label says what is missing. */
export interface Action {
  label: string;
  run?: () => void;
}

interface TurnProps {
  title: string;
  hint: string;
  main?: Action;
  /** Stands before the main button. */
  beside?: ComponentChildren;
  children: ComponentChildren;
}

/** A step of the running game: its name and timer above, the player's card and chat below. */
export function Turn({ title, hint, main, beside, children }: TurnProps) {
  const game = useUnmoderated();
  const { view, players, online } = game;
  const isSecret = view.step.kind === "beat" || view.step.kind === "burial";
  const tiles = isSecret ? view.step.tiles.length : players.length;
  const foot = (
    <>
      {main && (
        <div class="row">
          {beside}
          <Button look="primary" disabled={!main.run || !online} onClick={main.run}>
            {main.label}
          </Button>
        </div>
      )}
      <div class="row turn-tools">
        <MyCard cover="button">
          <Sign />
        </MyCard>
        {hasChat(game) && <Chat channels={channelsOf(game)} />}
      </div>
    </>
  );
  const timer = <Countdown timer={view.timer} />;
  return (
    <Scene when={stepName(game)} title={title} isTitlePublic hint={hint} timer={timer} foot={foot}>
      {view.step.kind === "discussion" && <LastCall timer={view.timer} />}
      {view.timer.paused === "idle" && <p class="panel" role="status">{t.unmoderated.idle}</p>}
      <div class={tiles > ROOMY_UP_TO ? "turn stack crowd" : "turn stack"}>{children}</div>
    </Scene>
  );
}

/** The judge's tap also closes his card, so it looks like anyone else's. */
function Sign() {
  const { secrets, moveInSecret } = useUnmoderated();
  const given = secrets?.sign ?? null;
  if (given === null) return null;
  return (
    <Button look="primary" onClick={() => moveInSecret({ type: "give-sign", given: !given })}>
      {given ? t.unmoderated.sign.withdraw : t.unmoderated.sign.give}
    </Button>
  );
}

function stepName({ step, square }: Unmoderated) {
  if (step.kind === "reveal") return t.unmoderated.reveal.when;
  const isPrelude = step.kind === "ballot" && square.phase === "night" && square.turn === 1;
  if (isPrelude) return t.master.deal.when;
  return step.beats ? t.unmoderated.when(timeOf(square), step.beat, step.beats) : timeOf(square);
}

/** In one room, the living have nobody to write to at night. */
function hasChat({ step, settings, isAsked }: Unmoderated) {
  return settings.onACall || !isAsked || step.call !== null;
}

function channelsOf({ secrets }: Unmoderated) {
  const names: Record<string, string> = t.werewolf.channels;
  const channels = secrets?.channels.map((id) => ({ id, name: names[id] ?? t.chat.title }));
  return channels ?? [roomChannel()];
}
