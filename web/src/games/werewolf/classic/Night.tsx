import { useSignal } from "@preact/signals";
import { t } from "../../../messages/index.ts";
import type { TileNote } from "../../../ui/Tile.tsx";
import { confirming } from "../../parts/Action.tsx";
import { useSelection } from "../../parts/useSelection.ts";
import { Turn } from "../timed/Turn.tsx";
import { VillageGrid } from "../VillageGrid.tsx";
import type { Classic } from "./useClassic.ts";
import { Witch } from "./Witch.tsx";

export function Night({ game }: { game: Classic }) {
  switch (game.me?.prompt?.action) {
    case "hunt":
      return <Hunt game={game} />;
    case "inspect":
      return <Inspect game={game} />;
    case "brew":
      return <Witch game={game} />;
    default:
      return <Sleep game={game} />;
  }
}

function Hunt({ game }: { game: Classic }) {
  const { me, prompt, nameOf, play } = game;
  const selection = useSelection(prompt!.targets);
  const [selected] = selection.selected;
  const text = t.classic.hunt;

  function noteOn(position: number): TileNote[] {
    if (me!.pack.includes(position)) return [{ text: text.packMate }];
    const wolves = me!.packVotes.filter(({ candidate }) => candidate === position);
    const names = wolves.map(({ voter }) => nameOf(voter));
    return names.length ? [{ text: text.chosenBy(names), tone: "danger" }] : [];
  }

  const attack = confirming(selected, (target) => ({
    label: text.confirm(nameOf(target)),
    run: () => play({ type: "vote", target }),
  }));
  const waiting = me!.answered && (selected ?? me!.vote) === me!.vote;
  return (
    <Turn
      game={game}
      title={text.title}
      hint={text.hint}
      main={waiting ? { label: text.waiting } : attack}
    >
      <VillageGrid game={game} selection={selection} noteOn={noteOn} />
    </Turn>
  );
}

function Inspect({ game }: { game: Classic }) {
  const { prompt, nameOf, play } = game;
  const selection = useSelection(prompt!.targets);
  const text = t.classic.inspect;
  const look = confirming(selection.selected[0], (target) => ({
    label: text.confirm(nameOf(target)),
    run: () => play({ type: "inspect", target }),
  }));
  const pass = { label: t.classic.pass, run: () => play({ type: "pass" }) };
  return (
    <Turn game={game} title={text.title} hint={text.hint} main={look} pass={pass}>
      <VillageGrid game={game} selection={selection} />
    </Turn>
  );
}

/** Gives sleepers the same grid and button as those who are awake. Nothing here is sent. */
function Sleep({ game }: { game: Classic }) {
  const { players, nameOf } = game;
  const others = players.filter(({ alive, isMe }) => alive && !isMe);
  const selection = useSelection(others.map(({ position }) => position));
  const suspect = useSignal<number | null>(null);
  const text = t.classic.sleep;
  const dream = confirming(selection.selected[0], (target) => ({
    label: text.confirm(nameOf(target)),
    run() {
      suspect.value = target;
      selection.clear();
    },
  }));
  const noteOn = (position: number) => position === suspect.value ? [{ text: text.suspect }] : [];
  return (
    <Turn game={game} title={text.title} hint={text.hint} main={dream}>
      <VillageGrid game={game} selection={selection} noteOn={noteOn} />
    </Turn>
  );
}
