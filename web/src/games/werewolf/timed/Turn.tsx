import { GameChatButton, useIsChatOpen } from "../../../room/GameChat.tsx";
import { type Action, ActionButton } from "../../parts/Action.tsx";
import { LastCall } from "../../parts/LastCall.tsx";
import type { SceneProps } from "../../parts/Scene.tsx";
import { FirstTimeNote } from "../news/FirstTimeNote.tsx";
import { t } from "../messages/index.ts";
import { MyCard } from "../village/MyCard.tsx";
import { VillageScene } from "../village/Village.tsx";
import type { TimedGame } from "./model.ts";
import "./Turn.css";

interface TurnProps
  extends Pick<SceneProps, "title" | "question" | "hint" | "main" | "scenery" | "children"> {
  game: TimedGame;
  /** A lesser action, such as to abstain. It stands beside the main button. */
  second?: Action;
}

/** A step of the running game: its name and timer above, the player's card and chat below. */
export function Turn({ game, second, children, ...scene }: TurnProps) {
  const { name, kind, timer } = game.step;
  // An open chat takes the room of the skyline and the tools, so that the tiles stay in view.
  const isChatOpen = useIsChatOpen();
  // Classic's hunter can take his shot during any step.
  const atHand = game.prompt?.kind === "choice" ? game.prompt : game.step;
  const tools = (
    <div class="row turn-tools">
      <MyCard game={game} look="button" />
      <GameChatButton />
    </div>
  );
  return (
    <VillageScene
      when={name}
      isTitlePublic
      timer={timer}
      beside={second && <ActionButton action={second} look="plain" />}
      foot={!isChatOpen && tools}
      {...isChatOpen && { scenery: null }}
      {...scene}
    >
      {kind === "discussion" && <LastCall timer={timer} />}
      {timer.paused === "idle" && <p class="panel" role="status">{t.timed.idle}</p>}
      {!isChatOpen && <FirstTimeNote step={atHand} log={game.log} />}
      <div
        class={game.isCompact || isChatOpen ? "turn stack crowd" : "turn stack"}
        data-chat={isChatOpen ? "open" : undefined}
      >
        {children}
      </div>
    </VillageScene>
  );
}
