import { useSignal } from "@preact/signals";
import { t } from "../../../../messages/index.ts";
import type { Problem } from "../../../../protocol.gen.ts";
import { Icon } from "../../../../ui/Icon.tsx";
import { Tile, Tiles } from "../../../../ui/Tile.tsx";
import type { Action } from "../../../parts/Action.tsx";
import { Cover } from "../../../parts/Cover.tsx";
import type { Picks } from "../../timed/model.ts";
import { Turn } from "../../timed/Turn.tsx";
import { tileName } from "./tasks.ts";
import { TaskCard } from "./TaskCard.tsx";
import type { Unmoderated } from "./useUnmoderated.ts";

/**
 * A secret step. Nothing here reads the player's role or questions, so every phone looks the same.
 * Only `TaskCard` does, under the cover.
 */
export function Beat({ game }: { game: Unmoderated }) {
  const { step } = game.view;
  const { round, rounds, selected, refusal, toggle, confirm } = usePicking(game);
  const text = t.unmoderated.night;

  const isDone = game.prompt!.answer && round === 0 && selected === undefined && !refusal;
  const title = step.kind === "burial" ? t.master.calls.bury.title : text.title;
  const usualHint = rounds > 1 ? text.round(round + 1, rounds) : text.hint;
  // A refusal takes the place of the hint, because a banner would catch a neighbour's eye.
  const hint = refusal && round === 0 ? text.refused : usualHint;
  const main: Action = selected === undefined
    ? { label: isDone ? text.waiting : text.select }
    : { label: text.confirm, run: confirm };
  const face = step.isLettered ? <Icon name="eye" /> : undefined;
  const cover = (
    <Cover
      look="button"
      class={isDone ? "task-cover" : "task-cover task-cover-due"}
      back={
        <>
          <Icon name="eye" />
          {text.peek}
        </>
      }
      label={t.unmoderated.cover.label}
      isRoomy
    >
      <TaskCard game={game} round={round} refusal={refusal} />
    </Cover>
  );
  return (
    <Turn
      game={game}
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

/** Each pick is selected and confirmed in a round. The last round sends them and starts over. */
function usePicking({ view: { step }, answerInSecret }: Unmoderated) {
  const confirmed = useSignal<Picks>([]);
  const selected = useSignal<Picks[number] | undefined>(undefined);
  const refusal = useSignal<Problem | null>(null);
  const rounds = step.picks ?? 1;

  async function confirm() {
    if (selected.value === undefined) return;
    const picks = [...confirmed.value, selected.value];
    const isComplete = picks.length === rounds;
    if (isComplete) refusal.value = await answerInSecret(picks);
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
