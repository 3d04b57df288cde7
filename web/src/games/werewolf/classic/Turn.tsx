import type { ComponentChildren } from "preact";
import { t } from "../../../messages/index.ts";
import { Chat, roomChannel } from "../../../room/Chat.tsx";
import { Countdown } from "../../../room/Countdown.tsx";
import { Button } from "../../../ui/Button.tsx";
import { LastCall } from "../LastCall.tsx";
import { Scene } from "../Scene.tsx";
import { MyCard } from "./MyCard.tsx";
import { type Classic, useClassic } from "./useClassic.ts";

/** A button of a turn. Without `run` it is disabled, and its label says what is missing. */
export interface Action {
  label: string;
  run?: () => void;
}

interface TurnProps {
  title: string;
  hint: string;
  main?: Action;
  /** The way to do nothing, such as passing. */
  other?: Action;
  children: ComponentChildren;
}

/** A step of the running game: its name and timer above, the player's card and chat below. */
export function Turn({ main, other, children, ...scene }: TurnProps) {
  const game = useClassic();
  const button = ({ label, run }: Action, look: "primary" | "plain") => (
    <Button look={look} disabled={!run || !game.online} onClick={run}>{label}</Button>
  );
  const foot = (
    <>
      {main && (
        <div class="row">
          {other && button(other, "plain")}
          {button(main, "primary")}
        </div>
      )}
      <div class="row">
        <MyCard cover="button" />
        <Chat channels={channelsOf(game)} />
      </div>
    </>
  );
  const timer = <Countdown timer={game.view.timer} />;
  return (
    <Scene when={stepName(game)} timer={timer} foot={foot} {...scene}>
      {game.view.step === "discussion" && <LastCall timer={game.view.timer} />}
      {game.view.timer.paused === "idle" && <p class="panel" role="status">{t.unmoderated.idle}</p>}
      {children}
    </Scene>
  );
}

/** Confirms the selected player, or asks for one. */
export function confirming(
  selected: number | null,
  action: (target: number) => Required<Action>,
): Action {
  return selected === null ? { label: t.classic.choose } : action(selected);
}

function stepName({ view: { step, turn }, isNight }: Classic) {
  const name = t.classic.steps[step];
  if (step === "reveal" || step === "shot") return name;
  return t.classic.when(isNight ? t.werewolf.night(turn) : t.werewolf.day(turn), name);
}

function channelsOf({ me }: Classic) {
  const names: Record<string, string> = t.werewolf.channels;
  return me?.channels.map((id) => ({ id, name: names[id] ?? t.chat.title })) ?? [roomChannel()];
}
