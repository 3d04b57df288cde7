import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { NightPick, NightSheet } from "../../../../protocol.gen.ts";
import { useRoom } from "../../../../room/context.ts";
import { Icon } from "../../../../ui/Icon.tsx";
import { Table } from "../../../../ui/Table.tsx";
import type { Action } from "../../../parts/Action.tsx";
import { usePeek } from "../../../parts/usePeek.ts";
import { t, wordsFor } from "../../messages/index.ts";
import { topicName } from "../../messages/roleWords.ts";
import { plainTile } from "../../village/tiles.tsx";
import { Turn } from "../Turn.tsx";
import type { TimedGame } from "../useTimed.ts";
import { tileName } from "./questions.ts";
import { Strip } from "./Strip.tsx";
import "./Night.css";

const NOBODY = -1;
/** With more players than this, the strip gives up some of its height to the names. */
const ROOMY_STRIP_UP_TO = 11;

/**
 * A secret step. In one room, this reads only public facts and which picks are made, so every phone
 * looks the same. What a pick means is for `Strip` alone.
 */
export function Night({ game }: { game: TimedGame }) {
  const { view, step } = game, night = view.me!.night!, { picks } = night;
  const isCovered = !game.settings.onACall && !step.called;
  const { online } = useRoom();
  const peek = usePeek();
  const chosen = useSignal<number | null>(null);
  // In a called night, a question goes once its potion is poured.
  const index = Math.min(chosen.value ?? nextPick(picks), picks.length - 1);
  const isRead = useSignal(!isCovered);
  useEffect(() => {
    if (peek.open) isRead.value = true;
  }, [peek.open]);
  // Everyone has to open the cover, or doing so would give away those who have a power.
  const mustRead = !isRead.value && picks.length > 0 && !picks.some(({ isMade }) => isMade);
  const canPick = online && !mustRead;

  function turnTo(next: number | null) {
    chosen.value = next;
    peek.prolong();
  }

  async function pick(tile: number | null) {
    // The question stays until the server has the pick, so that a refused one is not skipped.
    turnTo(index);
    const isLast = picks.every(({ isMade }, at) => isMade || at === index);
    const isStored = await game.move({ type: "pick", prompt: view.promptId, index, tile });
    if (isStored && !isLast && chosen.value === index) turnTo(null);
  }

  return (
    <Turn
      game={game}
      green={null}
      title={titleOf(game, night, index)}
      main={picks.length === 0 && !step.called ? confirmation(game, isRead.value) : undefined}
    >
      <div class={night.tiles.length > ROOMY_STRIP_UP_TO ? "night night-crowded" : "night"}>
        <Strip {...{ game, night, index, peek, isCovered }} />
        <div class={picks.length > 1 ? "row night-guide night-guide-tabbed" : "row night-guide"}>
          <p class="grow note">{mustRead ? t.night.hints.unread : hintOf(game, night)}</p>
          {picks.length > 1 && <Tabs picks={picks} index={index} turnTo={turnTo} />}
        </div>
        {picks.length > 0 && (
          <div class="night-tiles" tabIndex={canPick ? undefined : 0}>
            <Table
              label={t.night.tiles}
              fills
              tiles={[...night.tiles, null].map((tile) => ({
                ...tile === null || night.isLettered
                  ? {
                    id: tile ?? NOBODY,
                    name: tileName(game, night, tile),
                    picture: <Icon name={tile === null ? "close" : "eye"} />,
                  }
                  : plainTile(game.players[tile]!),
                isFaded: mustRead,
              }))}
              picking={canPick
                ? {
                  selected: isCovered || !picks[index]!.isMade
                    ? undefined
                    : [picks[index]!.tile ?? NOBODY],
                  tap: (id) => pick(id === NOBODY ? null : id),
                }
                : undefined}
            />
          </div>
        )}
      </div>
    </Turn>
  );
}

interface TabsProps {
  picks: NightPick[];
  index: number;
  turnTo: (index: number) => void;
}

function Tabs({ picks, index, turnTo }: TabsProps) {
  return (
    <div class="night-tabs">
      {picks.map(({ isMade }, at) => (
        <button
          key={at}
          type="button"
          aria-label={t.night.tab(at + 1, isMade)}
          aria-current={at === index}
          onClick={() => turnTo(at)}
        >
          {at + 1}
          {isMade && <Icon name="check" />}
        </button>
      ))}
    </div>
  );
}

/** The first pick that is not made, or else the last. */
function nextPick(picks: NightPick[]) {
  const unmade = picks.findIndex(({ isMade }) => !isMade);
  return unmade < 0 ? picks.length - 1 : unmade;
}

const isDone = (picks: NightPick[]) => picks.every(({ isMade }) => isMade);

function titleOf({ step }: TimedGame, { picks, isHunch }: NightSheet, index: number) {
  const text = t.night.titles;
  if (picks.length === 0) return step.called ? topicName(step.called.who) : text.results;
  if (isHunch) return text.hunch;
  if (step.kind === "burial") return wordsFor("call:bury").title;
  if (isDone(picks)) return text.done(picks.length);
  return picks.length > 1 ? text.oneOf(index + 1, picks.length) : text.only;
}

function hintOf({ step, view: { timer } }: TimedGame, night: NightSheet) {
  const { picks, isHunch, isClosing, isLettered } = night;
  const text = t.night.hints;
  if (picks.length === 0) return step.called ? "" : text.results;
  if (isClosing) return text.closing;
  if (isDone(picks) && timer.length === null) return text.untimed;
  if (isDone(picks)) return picks.length > 1 ? text.changeOne : text.change;
  if (isHunch) return text.hunch;
  if (isLettered) return text.letter;
  return timer.length === null ? text.usual : text.timed;
}

/** Everyone has to open a step without picks, so opening it betrays nobody. */
function confirmation(game: TimedGame, isRead: boolean): Action {
  const text = t.night.results;
  if (game.view.me!.answer) return { label: t.werewolf.deal.waiting };
  return isRead ? { label: text.confirm, run: () => game.answer() } : { label: text.unread };
}
