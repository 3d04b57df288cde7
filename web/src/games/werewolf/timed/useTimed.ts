import type { Answer, MissedTurn } from "../../../protocol.gen.ts";
import { useGame } from "../../../room/useGame.ts";
import { timeOf } from "../knowledge/entries.ts";
import { useWerewolf } from "../knowledge/useWerewolf.ts";
import { t } from "../messages/index.ts";

export type TimedName = "millers-hollow" | "classic";

/** A game without a game master: its view, what that says in words, and the moves. */
export function useTimed() {
  const { room, settings, move, moveQuietly, connection } = useGame<TimedName>();
  const game = useWerewolf(), view = connection.view.value!;
  const { me, step, promptId: prompt } = view;
  const { giveSign, withdrawSign } = t.roles["stuttering-judge"];
  // Tapping this button also closes the card, so the judge's tap looks like anyone else's.
  const signButton = (given: boolean) => ({
    label: given ? withdrawSign : giveSign,
    // The words of a refusal could give the role away.
    run: () => moveQuietly({ type: "give-sign", given: !given }),
  });
  return {
    ...game,
    card: game.card && {
      ...game.card,
      secrets: [...missedLines(me!.missed), ...game.card.secrets],
      action: me!.sign === null ? undefined : signButton(me!.sign),
    },
    view,
    step,
    settings,
    isClassic: room.game === "classic",
    move,
    /** Resolves to whether the server accepted it. */
    answer: (picks: Answer["picks"] = []) => move({ type: "answer", prompt, picks }),
  };
}

export type TimedGame = ReturnType<typeof useTimed>;

/** The line, if any, that tells a player under the cover of a turn that they missed. */
export const missedLines = (missed: MissedTurn | null) =>
  missed ? [t.timed.missedTurn(timeOf(missed))] : [];
