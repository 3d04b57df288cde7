import type {
  Answer,
  UnmoderatedMove,
  UnmoderatedSettings,
  UnmoderatedView,
} from "../../../../protocol.gen.ts";
import { useRoom } from "../../../../room/context.ts";
import { useHollow } from "../useHollow.ts";

export type Picks = Answer["picks"];

/** A game without a game master, as this viewer sees it. */
export function useUnmoderated() {
  const { connection, room, online, send } = useRoom();
  const view = connection.view.value as UnmoderatedView;
  const { step, square, me: secrets } = view;
  const command = (move: UnmoderatedMove) => ({ type: "move", match: room.match!, move } as const);
  const answerOf = (picks: Picks): Answer => ({ type: "answer", prompt: view.promptId, picks });
  return {
    ...useHollow(),
    view,
    step,
    square,
    secrets,
    online,
    settings: room.settings as UnmoderatedSettings,
    isAsked: secrets !== null && step.asked.includes(secrets.card.position),
    hasAnswered: Boolean(secrets?.answer),
    answerOf,
    answer: (picks: Picks = []) => send(command(answerOf(picks))),
    move: (move: UnmoderatedMove) => send(command(move)),
    /** Resolves to the refusal, if any, and shows none: its words could give a role away. */
    moveInSecret: (move: UnmoderatedMove) => connection.request(command(move)),
  };
}

export type Unmoderated = ReturnType<typeof useUnmoderated>;
