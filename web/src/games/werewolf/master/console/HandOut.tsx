import { Button } from "../../../../ui/Button.tsx";
import { SheetButton } from "../../../../ui/SheetButton.tsx";
import { Table } from "../../../../ui/Table.tsx";
import type { Tile } from "../../../../ui/Tile.tsx";
import { Portrait } from "../../art/Portrait.tsx";
import { t } from "../../messages/index.ts";
import { roleOf, wordsOf } from "../../messages/roleWords.ts";
import { plainTile } from "../../village/tiles.tsx";
import { useConsole } from "../useGameMaster.ts";
import { nightWords } from "./calls.ts";
import { ConsoleTable } from "./ConsoleTable.tsx";
import { Covered } from "./Covered.tsx";
import { Desk } from "./Desk.tsx";
import { usePassRound } from "./PassRound.tsx";
import { Say } from "./Script.tsx";

/** Everybody learns their role: on their phone, on the master's device, or from a real card. */
export function HandOut() {
  const { desk, players, command } = useConsole();
  const passRound = usePassRound();
  const text = t.master.deal;
  const positions = [...players.keys()];
  const without = positions.filter((at) => players[at]!.alive && !players[at]!.hasPhone);
  function withCard(at: number): Tile {
    const role = roleOf(desk.board!.players[at]!), notes = [{ text: wordsOf(role).name }];
    return { ...plainTile(players[at]!), picture: <Portrait of={role} size="small" />, notes };
  }
  const hasLooked = (at: number): Partial<Tile> => ({
    notes: [
      desk.seenCard.includes(at) ? { text: text.seen, badge: "check" } : { text: text.unseen },
    ],
  });
  const unseen = without.filter((at) => !desk.seenCard.includes(at));
  const opening = useOpeningWords();
  const action = { label: text.begin, run: () => command({ type: "end-hand-out" }) };

  return (
    <Desk
      when={text.when}
      title={text.handOut}
      picture="cardBack"
      action={action}
      green={<ConsoleTable adorn={hasLooked} />}
      script={without.length > 0 && (
        <>
          <p class="note">{unseen.length > 0 ? text.noPhone(unseen.length) : text.passed}</p>
          <div class="row vote-tools">
            <Button icon="phone" onClick={() => passRound(unseen.length > 0 ? unseen : without)}>
              {t.master.pass.title}
            </Button>
            <SheetButton icon="eye" title={text.realCards} label={text.realCards}>
              <Covered>
                <p class="note">{text.realCardsHint}</p>
                <Table label={text.handOut} tiles={without.map(withCard)} />
              </Covered>
            </SheetButton>
          </div>
        </>
      )}
    >
      {opening.length > 0 && <Say lines={opening} />}
    </Desk>
  );
}

/** What phones show from the start, for those who have only a card. */
function useOpeningWords() {
  const { players, square, onACall } = useConsole();
  const namesIn = (group: number) => players.filter((p) => p.group === group).map((p) => p.name);
  const mayInfect = !square!.cast || "vile-father-of-wolves" in square!.cast ||
    square!.spareCards.includes("vile-father-of-wolves");
  return [
    ...players.flatMap(({ name, role }) => role ? t.werewolf.is(name, wordsOf(role).identity) : []),
    ...players.some(({ group }) => group) ? [1, 2].map((n) => t.master.group(n, namesIn(n))) : [],
    ...mayInfect ? [nightWords(onACall).infectionSign] : [],
  ];
}
