import { t } from "../../../messages/index.ts";
import { Chat, roomChannel } from "../../../room/Chat.tsx";
import { type Action, ActionButton } from "../../parts/Action.tsx";
import { LastCall } from "../../parts/LastCall.tsx";
import type { SceneProps } from "../../parts/Scene.tsx";
import { MyCard } from "../MyCard.tsx";
import { VillageScene } from "../Village.tsx";
import type { TimedGame } from "./model.ts";
import "./Turn.css";

interface TurnProps
  extends Pick<SceneProps, "title" | "question" | "hint" | "main" | "beside" | "children"> {
  game: TimedGame;
  /** The way to do nothing. It stands beside the main button. */
  pass?: Action;
}

/** A step of the running game: its name and timer above, the player's card and chat below. */
export function Turn({ game, pass, children, ...scene }: TurnProps) {
  const { name, kind, timer } = game.step;
  const tools = (
    <div class="row turn-tools">
      <MyCard game={game} look="button" />
      {game.hasChat && <Chat channels={channelsOf(game)} />}
    </div>
  );
  return (
    <VillageScene
      when={name}
      isTitlePublic={!game.wakesRolesInTurn}
      timer={timer}
      beside={pass && <ActionButton action={pass} look="plain" />}
      foot={tools}
      {...scene}
    >
      {kind === "discussion" && <LastCall timer={timer} />}
      {timer.paused === "idle" && <p class="panel" role="status">{t.timed.idle}</p>}
      <div class={game.isCompact ? "turn stack crowd" : "turn stack"}>{children}</div>
    </VillageScene>
  );
}

function channelsOf({ channels }: TimedGame) {
  const names: Record<string, string> = t.werewolf.channels;
  if (!channels) return [roomChannel()];
  return channels.map((id) => ({ id, name: names[id] ?? t.chat.title, isPublic: id === "day" }));
}
