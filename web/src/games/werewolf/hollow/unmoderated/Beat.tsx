import { useSignal } from "@preact/signals";
import { t } from "../../../../messages/index.ts";
import type { Problem } from "../../../../protocol.gen.ts";
import { Icon } from "../../../../ui/Icon.tsx";
import { Tile, Tiles } from "../../../../ui/Tile.tsx";
import { Cover } from "./Cover.tsx";
import { tileName } from "./tasks.ts";
import { TaskCard } from "./TaskCard.tsx";
import { type Action, Turn } from "./Turn.tsx";
import { type Picks, useUnmoderated } from "./useUnmoderated.ts";

/**
 * A secret step. Nothing here reads the player's role or questions, so every phone looks the same.
 * Only `TaskCard` does, under the cover.
 */
export function Beat() {
  const game = useUnmoderated();
  const { step, hasAnswered } = game;
  const { round, rounds, selected, refusal, toggle, confirm } = usePicking();
  const text = t.unmoderated.night;

  const isDone = hasAnswered && round === 0 && selected === undefined && !refusal;
  const title = step.kind === "burial" ? text.burial : text.title;
  const usualHint = rounds > 1 ? text.round(round + 1, rounds) : text.hint;
  // A refusal takes the place of the hint, because a banner would catch a neighbour's eye.
  const hint = refusal && round === 0 ? text.refused : usualHint;
  const main: Action = selected === undefined
    ? { label: isDone ? text.waiting : text.select }
    : { label: text.confirm, run: confirm };
  const face = step.isLettered ? <Icon name="eye" /> : undefined;
  const cover = (
    <Cover
      class={`button button-plain task-cover ${isDone ? "" : "task-cover-due"}`}
      face={
        <>
          <Icon name="eye" />
          {text.peek}
        </>
      }
      label={t.unmoderated.cover.label}
    >
      <TaskCard round={round} refusal={refusal} />
    </Cover>
  );
  return (
    <Turn
      title={isDone ? text.done : title}
      hint={isDone ? text.doneHint : hint}
      main={main}
      beside={cover}
    >
      {refusal && <p class="visually-hidden" role="alert">{text.refused}</p>}
      <Tiles label={text.tiles}>
        {[...step.tiles, null].map((tile) => (
          <Tile
            key={tile ?? "nobody"}
            number={(tile ?? -1) + 1}
            name={tileName(game, tile)}
            picture={tile === null ? <Icon name="close" /> : face}
            selected={selected === tile}
            onSelect={() => toggle(tile)}
          />
        ))}
      </Tiles>
    </Turn>
  );
}

/** Rounds of select and confirm. The last one sends the answer, and the rounds start over. */
function usePicking() {
  const { step, answerOf, moveInSecret } = useUnmoderated();
  const confirmed = useSignal<Picks>([]);
  const selected = useSignal<Picks[number] | undefined>(undefined);
  const refusal = useSignal<Problem | null>(null);
  const rounds = step.picks ?? 1;

  async function confirm() {
    if (selected.value === undefined) return;
    const picks = [...confirmed.value, selected.value];
    const isComplete = picks.length === rounds;
    if (isComplete) refusal.value = await moveInSecret(answerOf(picks));
    confirmed.value = isComplete ? [] : picks;
    selected.value = undefined;
  }

  return {
    round: confirmed.value.length,
    rounds,
    selected: selected.value,
    refusal: refusal.value,
    toggle: (tile: Picks[number]) => selected.value = selected.value === tile ? undefined : tile,
    confirm,
  };
}
