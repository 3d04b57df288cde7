import { GameChatButton, useIsChatOpen } from "../../../room/GameChat.tsx";
import { type Action, ActionButton } from "../../parts/Action.tsx";
import { LastCall } from "../../parts/LastCall.tsx";
import type { SceneProps } from "../../parts/Scene.tsx";
import { t } from "../messages/index.ts";
import { FirstTimeNote } from "../news/FirstTimeNote.tsx";
import { MyCard } from "../village/MyCard.tsx";
import { VillageScene } from "../village/Village.tsx";
import type { TimedGame } from "./useTimed.ts";
import { stepName } from "./wording.ts";
import "./Turn.css";

/** With more tiles than this, they shrink to three in a row. */
const ROOMY_UP_TO = 6;

interface TurnProps
  extends Pick<SceneProps, "title" | "question" | "hint" | "main" | "scenery" | "children"> {
  game: TimedGame;
  /** A lesser action, such as to abstain. It stands beside the main button. */
  second?: Action;
}

/** A step of the running game: its name and timer above, the player's card and chat below. */
export function Turn({ game, second, children, ...scene }: TurnProps) {
  const { view, step, players } = game, { timer } = view;
  const tiles = step.kind === "beat" || step.kind === "burial" ? step.tiles : players;
  // An open chat takes the room of the skyline and the tools, so that the tiles stay in view.
  const isChatOpen = useIsChatOpen();
  const atHand = view.me?.shot ? { kind: "choice", call: "shoot" } as const : step;
  const tools = (
    <div class="row turn-tools">
      <MyCard game={game} look="button" />
      <GameChatButton />
    </div>
  );
  return (
    <VillageScene
      when={stepName(view)}
      isTitlePublic
      timer={timer}
      beside={second && <ActionButton action={second} look="plain" />}
      foot={!isChatOpen && tools}
      {...isChatOpen && { scenery: null }}
      {...scene}
    >
      {step.kind === "discussion" && <LastCall timer={timer} />}
      {timer.paused === "idle" && <p class="panel" role="status">{t.timed.idle}</p>}
      {!isChatOpen && <FirstTimeNote step={atHand} log={game.log} />}
      <div
        class={tiles.length > ROOMY_UP_TO || isChatOpen ? "turn stack crowd" : "turn stack"}
        data-chat={isChatOpen ? "open" : undefined}
      >
        {children}
      </div>
    </VillageScene>
  );
}
