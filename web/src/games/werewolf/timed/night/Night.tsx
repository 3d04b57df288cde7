import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { NightPick, NightSheet } from "../../../../protocol.gen.ts";
import { useRoom } from "../../../../room/context.ts";
import { IconButton } from "../../../../ui/Button.tsx";
import { Icon } from "../../../../ui/Icon.tsx";
import { Table } from "../../../../ui/Table.tsx";
import { useRootClass } from "../../../../ui/useRootClass.ts";
import { type Action, ActionButton } from "../../../parts/Action.tsx";
import { usePeek } from "../../../parts/usePeek.ts";
import { t, wordsFor } from "../../messages/index.ts";
import { topicName } from "../../messages/roleWords.ts";
import { type Marks, tilesOf } from "../../village/tiles.tsx";
import { claimNotes } from "../../talk/speech.ts";
import { Turn } from "../Turn.tsx";
import type { TimedGame } from "../useTimed.ts";
import { tileName } from "./questions.ts";
import { Strip } from "./Strip.tsx";
import "./Night.css";

/**
 * A secret step. A tap on a name answers the question at hand, and only the main button moves on.
 * In one room, this reads only public facts and which picks are made, so every phone looks the
 * same. What a pick means is for `Strip` alone.
 */
export function Night({ game }: { game: TimedGame }) {
  const { view, step } = game, night = view.me!.night!, { picks } = night, text = t.night;
  const isCovered = !game.settings.onACall && !step.called;
  const { online } = useRoom();
  useRootClass("secret-step");
  const peek = usePeek();
  const lastMade = picks.map(({ isMade }) => isMade).lastIndexOf(true);
  const chosen = useSignal(Math.max(0, lastMade));
  // In a called night, a question goes once its potion is poured.
  const index = Math.min(chosen.value, picks.length - 1), current = picks[index];
  const picksUnderWay = useSignal(0);
  const isRead = useSignal(!isCovered || lastMade >= 0);
  useLayoutEffect(() => {
    if (peek.open) isRead.value = true;
  }, [peek.open]);
  // Everyone has to open the cover, or doing so would give away those who have a power.
  // The hunch's question is public, and the pick opens the cover.
  const mayPick = isRead.value || night.isHunch;

  // The cover opens on every phone alike, so that a warning is seen and gives nobody away.
  async function pick(tile: number | null) {
    picksUnderWay.value++;
    await game.move({ type: "pick", prompt: view.promptId, index, tile });
    picksUnderWay.value--;
    peek.show();
  }

  function turnTo(next: number) {
    chosen.value = next;
    peek.show();
  }

  function finish() {
    peek.close();
    game.answer();
  }

  function mainAction(): Action | undefined {
    const isAnswered = current ? current.isMade && picksUnderWay.value === 0 : isRead.value;
    if (index < picks.length - 1) {
      const mayGoOn = isAnswered || step.called;
      return { label: text.next, run: mayGoOn ? () => turnTo(index + 1) : undefined };
    }
    if (step.called) return;
    if (view.me!.answer) return { label: t.werewolf.deal.waiting };
    return { label: text.done, run: isAnswered ? finish : undefined };
  }

  // The village looks the same on every phone, so no tile says whose phone this is.
  const village = tilesOf(game.players.map((player) => ({ ...player, isMe: false })), {
    notes: claimNotes(game),
    ...step.called && whileOthersSleep(game, current),
  });
  const letters = night.tiles.map((id) => ({
    id,
    name: tileName(game, night, id),
    picture: <Icon name="eye" />,
  }));
  const tiles = (night.isLettered ? letters : village).map((tile) => ({
    ...tile,
    isFaded: current && !mayPick,
  }));
  const selected = isCovered || !current?.isMade || current.tile === null ? [] : [current.tile];
  // A tap that comes before the question has been read opens the cover instead.
  const tap = (tile: number | null) => mayPick ? pick(tile) : peek.show();
  const picking = current && online
    ? { targets: night.tiles, selected: isCovered ? undefined : selected, tap }
    : undefined;
  const nobody = { label: text.nobody, run: picking && (() => tap(null)) };
  return (
    <Turn
      game={game}
      title={titleOf(game, night, index)}
      task={<Strip {...{ game, night, index, peek, isCovered }} />}
      green={night.tiles.length > 0 && (
        <Table label={text.tiles} fills tiles={tiles} picking={picking} />
      )}
      beside={current && (
        <>
          {index > 0 && (
            <IconButton
              icon="back"
              label={text.back}
              onClick={() => turnTo(index - 1)}
            />
          )}
          <ActionButton action={nobody} look="plain" />
        </>
      )}
      main={mainAction()}
    />
  );
}

/** With all other eyes closed, the table itself can show the pack's picks and the victim. */
function whileOthersSleep({ view }: TimedGame, pick?: NightPick): Marks {
  const { ask, about = [] } = pick?.question ?? {};
  const victims = ask === "heal" ? about : [];
  return {
    ballots: ask === "hunt" ? view.me!.packMarks : [],
    lit: victims,
    notes: Object.fromEntries(victims.map((victim) => [victim, wordsFor("mark:eaten")])),
  };
}

function titleOf({ step }: TimedGame, { picks }: NightSheet, index: number) {
  const text = t.night.titles;
  if (step.kind === "results") return text.results;
  if (step.kind === "burial") return wordsFor("call:bury").title;
  if (step.called && picks.length === 0) return topicName(step.called.who);
  return picks.length > 1 ? text.oneOf(index + 1, picks.length) : text.only;
}
