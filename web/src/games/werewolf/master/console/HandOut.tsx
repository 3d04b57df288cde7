import { Button } from "../../../../ui/Button.tsx";
import { SheetButton } from "../../../../ui/SheetButton.tsx";
import { Tile, Tiles } from "../../../../ui/Tile.tsx";
import { Portrait } from "../../art/Portrait.tsx";
import { t } from "../../messages/index.ts";
import { roleOf, wordsOf } from "../../messages/roleWords.ts";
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
  const withPhone = players.filter((player) => player.hasPhone);
  const without = players.filter((player) => player.alive && !player.hasPhone);
  const opening = useOpeningWords();
  const action = { label: text.begin, run: () => command({ type: "end-hand-out" }) };

  function pass() {
    hasPassed.value = true;
    passRound(without.map(({ position }) => position));
  }

  return (
    <Desk when={text.when} title={text.handOut} picture="cardBack" action={action}>
      {without.length > 0 && (
        <section class="panel stack">
          <p>{hasPassed.value ? text.passed : text.noPhone(without.length)}</p>
          <Button icon="phone" onClick={pass}>{t.master.pass.title}</Button>
          <SheetButton icon="eye" title={text.realCards} label={text.realCards}>
            <p class="note">{text.realCardsHint}</p>
            <Tiles label={text.handOut}>
              {without.map(({ position, name }) => {
                const role = roleOf(desk.board!.players[position]!);
                return (
                  <Tile
                    key={position}
                    number={position + 1}
                    name={name}
                    picture={<Portrait of={role} size="small" />}
                    notes={[{ text: wordsOf(role).name }]}
                  />
                );
              })}
            </Tiles>
          </SheetButton>
        </section>
      )}
      {withPhone.length > 0 && (
        <>
          <h2 class="eyebrow">{text.phones}</h2>
          <Tiles label={text.phones}>
            {withPhone.map(({ position, name }) => (
              <Tile
                key={position}
                number={position + 1}
                name={name}
                notes={desk.seenCard.includes(position)
                  ? [{ text: text.seen, icon: "check", tone: "good" }]
                  : [{ text: text.unseen }]}
              />
            ))}
          </Tiles>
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
