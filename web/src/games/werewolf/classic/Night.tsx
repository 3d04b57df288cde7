import { useSignal } from "@preact/signals";
import { t } from "../../../messages/index.ts";
import type { ClassicPrompt } from "../../../protocol.gen.ts";
import type { TileNote } from "../../../ui/Tile.tsx";
import { PlayerGrid } from "../PlayerGrid.tsx";
import { useChoice } from "../useChoice.ts";
import { confirming, Turn } from "./Turn.tsx";
import { useClassic } from "./useClassic.ts";

export function Hunt({ prompt }: { prompt: ClassicPrompt }) {
  const { me, players, nameOf, play } = useClassic();
  const choice = useChoice(prompt.targets);
  const text = t.classic.hunt;

  function noteOn(position: number): TileNote[] {
    if (me!.pack.includes(position)) return [{ text: text.packMate }];
    const wolves = me!.packVotes.filter(({ candidate }) => candidate === position);
    const names = wolves.map(({ voter }) => nameOf(voter));
    return names.length ? [{ text: text.chosenBy(names), tone: "danger" }] : [];
  }

  const attack = confirming(choice.selected, (target) => ({
    label: text.confirm(nameOf(target)),
    run: () => play({ type: "vote", target }),
  }));
  const waiting = me!.answered && (choice.selected ?? me!.vote) === me!.vote;
  return (
    <Turn title={text.title} hint={text.hint} main={waiting ? { label: text.waiting } : attack}>
      <PlayerGrid players={players} choice={choice} noteOn={noteOn} />
    </Turn>
  );
}

export function Inspect({ prompt }: { prompt: ClassicPrompt }) {
  const { players, nameOf, play } = useClassic();
  const choice = useChoice(prompt.targets);
  const text = t.classic.inspect;
  const look = confirming(choice.selected, (target) => ({
    label: text.confirm(nameOf(target)),
    run: () => play({ type: "inspect", target }),
  }));
  const pass = { label: t.classic.pass, run: () => play({ type: "pass" }) };
  return (
    <Turn title={text.title} hint={text.hint} main={look} other={pass}>
      <PlayerGrid players={players} choice={choice} />
    </Turn>
  );
}

/** Gives sleepers the same grid and button as those who are awake. Nothing here is sent. */
export function Sleep() {
  const { players, nameOf } = useClassic();
  const others = players.filter(({ alive, isMe }) => alive && !isMe);
  const choice = useChoice(others.map(({ position }) => position));
  const suspect = useSignal<number | null>(null);
  const text = t.classic.sleep;
  const dream = confirming(choice.selected, (target) => ({
    label: text.confirm(nameOf(target)),
    run() {
      suspect.value = target;
      choice.clear();
    },
  }));
  const noteOn = (position: number) => position === suspect.value ? [{ text: text.suspect }] : [];
  return (
    <Turn title={text.title} hint={text.hint} main={dream}>
      <PlayerGrid players={players} choice={choice} noteOn={noteOn} />
    </Turn>
  );
}
