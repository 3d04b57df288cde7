import { Button } from "../../../../ui/Button.tsx";
import { SheetButton } from "../../../../ui/SheetButton.tsx";
import type { TileNote } from "../../../../ui/Tile.tsx";
import { t } from "../../messages/index.ts";
import { roleOf, wordsOf } from "../../messages/roleWords.ts";
import { Choices } from "../../village/Choices.tsx";
import { useConsole } from "../useGameMaster.ts";
import { Desk } from "./Desk.tsx";
import { usePassRound } from "./PassRound.tsx";
import { Say } from "./Script.tsx";
import { useDraft } from "./useDraft.ts";

/** Everybody learns their role: on their phone, on the master's device, or from a real card. */
export function HandOut() {
  const { desk, players, nameOf, command } = useConsole();
  const passRound = usePassRound(), hasPassed = useDraft("has-passed", false);
  const text = t.master.deal;
  const positions = [...players.keys()];
  const withPhone = positions.filter((at) => players[at]!.hasPhone);
  const without = positions.filter((at) => players[at]!.alive && !players[at]!.hasPhone);
  const cardOf = (at: number) => roleOf(desk.board!.players[at]!);
  const hasLooked = (
    at: number,
  ): TileNote[] => [
    desk.seenCard.includes(at)
      ? { text: text.seen, icon: "check", tone: "good" }
      : { text: text.unseen },
  ];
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
            <Choices
              label={text.handOut}
              targets={without}
              nameOf={nameOf}
              pictureOf={cardOf}
              notesOn={(at) => [{ text: wordsOf(cardOf(at)).name }]}
            />
          </SheetButton>
        </section>
      )}
      {withPhone.length > 0 && (
        <>
          <h2 class="eyebrow">{text.phones}</h2>
          <Choices label={text.phones} targets={withPhone} nameOf={nameOf} notesOn={hasLooked} />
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
