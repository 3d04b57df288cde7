import type { ComponentChildren } from "preact";
import { GameChatButton, useRoomForChat } from "../../../room/GameChat.tsx";
import type { Picking } from "../../../ui/Table.tsx";
import { type Action, ActionButton } from "../../parts/Action.tsx";
import type { SceneProps } from "../../parts/Scene.tsx";
import { t } from "../messages/index.ts";
import { MyCard } from "../village/MyCard.tsx";
import { VillageScene } from "../village/Village.tsx";
import { VillageTable } from "../village/VillageTable.tsx";
import { marksOf } from "./marks.ts";
import type { TimedGame } from "./useTimed.ts";
import { stepName } from "./wording.ts";

interface TurnProps extends
  Pick<
    SceneProps,
    "title" | "question" | "hint" | "task" | "main" | "beside" | "green" | "children"
  > {
  game: TimedGame;
  /** How the player picks among the village, if they are asked to. */
  picking?: Picking;
  /** A lesser action, such as to abstain. It stands beside the main button. */
  second?: Action;
  /** Takes the place of the chat's button. */
  talk?: ComponentChildren;
}

/** A step of the running game: its name and timer, the village, and the player's card and chat. */
export function Turn({ game, picking, second, talk, hint, ...scene }: TurnProps) {
  const { view } = game, { timer } = view;
  const { hidesHint, hidesTools } = useRoomForChat();
  const tools = (
    <div class="row turn-tools">
      <MyCard game={game} look="button" />
      {talk || <GameChatButton />}
    </div>
  );
  return (
    <VillageScene
      when={stepName(view)}
      isTitlePublic
      hint={timer.paused === "idle" ? t.timed.idle : hidesHint ? undefined : hint}
      timer={timer}
      green={<VillageTable game={game} marks={marksOf(game)} picking={picking} />}
      beside={second && <ActionButton action={second} look="plain" />}
      foot={!hidesTools && tools}
      {...scene}
    />
  );
}
