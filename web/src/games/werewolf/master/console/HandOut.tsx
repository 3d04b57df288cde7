import { Button } from "../../../../ui/Button.tsx";
import { SheetButton } from "../../../../ui/SheetButton.tsx";
import { Table } from "../../../../ui/Table.tsx";
import type { Tile } from "../../../../ui/Tile.tsx";
import { Portrait } from "../../art/Portrait.tsx";
import { t } from "../../messages/index.ts";
import { roleOf, wordsOf } from "../../messages/roleWords.ts";
import { plainTile } from "../../village/tiles.tsx";
import { useConsole } from "../useGameMaster.ts";
import { Desk } from "./Desk.tsx";
import { usePassRound } from "./PassRound.tsx";
import { Say } from "./Script.tsx";
import { useDraft } from "./useDraft.ts";

/** Everybody learns their role: on their phone, on the master's device, or from a real card. */
export function HandOut() {
  const { desk, players, command } = useConsole();
  const passRound = usePassRound(), hasPassed = useDraft("has-passed", false);
  const text = t.master.deal;
  const positions = [...players.keys()];
  const withPhone = positions.filter((at) => players[at]!.hasPhone);
  const without = positions.filter((at) => players[at]!.alive && !players[at]!.hasPhone);
  function withCard(at: number): Tile {
    const role = roleOf(desk.board!.players[at]!), notes = [{ text: wordsOf(role).name }];
    return { ...plainTile(players[at]!), picture: <Portrait of={role} size="small" />, notes };
  }
  const hasLooked = (at: number): Tile => ({
    ...plainTile(players[at]!),
    notes: [
      desk.seenCard.includes(at) ? { text: text.seen, badge: "check" } : { text: text.unseen },
    ],
  });
  const opening = useOpeningWords();
  const action = { label: text.begin, run: () => command({ type: "end-hand-out" }) };

  function pass() {
    hasPassed.value = true;
    passRound(without);
  }

  return (
    <Desk when={text.when} title={text.handOut} picture="cardBack" action={action}>
      {without.length > 0 && (
        <section class="panel stack">
          <p>{hasPassed.value ? text.passed : text.noPhone(without.length)}</p>
          <Button icon="phone" onClick={pass}>{t.master.pass.title}</Button>
          <SheetButton icon="eye" title={text.realCards} label={text.realCards}>
            <p class="note">{text.realCardsHint}</p>
            <Table label={text.handOut} tiles={without.map(withCard)} />
          </SheetButton>
        </section>
      )}
      {withPhone.length > 0 && (
        <>
          <h2 class="eyebrow">{text.phones}</h2>
          <Table label={text.phones} tiles={withPhone.map(hasLooked)} />
        </>
      )}
      {opening.length > 0 && <Say lines={opening} />}
    </Desk>
  );
}

/** What phones show from the start, for those who have only a card. */
function useOpeningWords() {
  const { players, square } = useConsole();
  const text = t.master.script;
  const namesIn = (group: number) => players.filter((p) => p.group === group).map((p) => p.name);
  const mayInfect = !square!.cast || "vile-father-of-wolves" in square!.cast ||
    square!.spareCards.includes("vile-father-of-wolves");
  return [
    ...players.flatMap(({ name, role }) => role ? t.werewolf.is(name, wordsOf(role).identity) : []),
    ...players.some(({ group }) => group) ? [1, 2].map((n) => text.group(n, namesIn(n))) : [],
    ...mayInfect ? [text.tapMeansWolf] : [],
  ];
}
