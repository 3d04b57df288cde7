import { useSignal } from "@preact/signals";
import type { Role } from "../../../../protocol.gen.ts";
import { useKept } from "../../../../room/useKept.ts";
import { Button } from "../../../../ui/Button.tsx";
import { Sheet } from "../../../../ui/Sheet.tsx";
import type { Tile } from "../../../../ui/Tile.tsx";
import { Cast, countsOf } from "../../casting/Cast.tsx";
import { t } from "../../messages/index.ts";
import { wordsOf } from "../../messages/roleWords.ts";
import { Choices } from "../../village/Choices.tsx";
import { PrintButton } from "../Printing.tsx";
import { useConsole } from "../useGameMaster.ts";
import { ConsoleTable } from "./ConsoleTable.tsx";
import { Covered } from "./Covered.tsx";
import { Desk } from "./Desk.tsx";

export function Deal({ cast }: { cast: Partial<Record<Role, number>> }) {
  const { desk: { ownRoles, deals }, players, options, command } = useConsole();
  const counts = countsOf(cast, ownRoles);
  const keys = counts.map(([role]) => typeof role === "string" ? role : `own:${role.name}`);
  // By seat, so that it still fits after somebody leaves. Each deal starts afresh.
  const entered = useKept<Partial<Record<number, string>>>("console.cards", {}, deals);
  const left = counts.map(([, count]) => count);
  const cards = players.map(({ seat }) => {
    const card = keys.indexOf(entered.value[seat] ?? "");
    return left[card] ? (left[card]--, card) : null;
  });
  const opened = useSignal<number | null>(null), text = t.master.deal;

  function deal() {
    const recorded: Record<number, Role> = {}, own: Record<number, string> = {};
    for (const [position, card] of cards.entries()) {
      const role = counts[card ?? -1]?.[0];
      if (typeof role === "string") recorded[position] = role;
      else if (role) own[position] = role.name;
    }
    command({ type: "deal", recorded, ownRoles: own, handsOut: true });
  }

  const action = { label: text.confirm(cards.filter((card) => card === null).length), run: deal };
  const adorn = (position: number): Partial<Tile> =>
    cards[position] === null ? {} : { notes: [{ text: text.recorded, badge: "check" }] };

  function record(card?: number) {
    entered.value = { ...entered.value, [asked!.seat]: keys[card ?? -1] };
    opened.value = null;
  }

  const shownCast = <Cast cast={cast} ownRoles={ownRoles} />;
  const asked = players[opened.value ?? -1], held = cards[opened.value ?? -1];
  return (
    <Desk
      when={text.when}
      title={text.title}
      picture="cardBack"
      action={action}
      script={<p class="note">{text.hint}</p>}
      green={
        <ConsoleTable
          adorn={adorn}
          picking={{ tap: (position) => opened.value = position }}
        />
      }
    >
      {options.hideCast ? <Covered>{shownCast}</Covered> : shownCast}
      <PrintButton cast={cast} ownRoles={ownRoles} />
      {asked && (
        <Sheet title={asked.name} onClose={() => opened.value = null}>
          <Choices
            label={t.werewolf.cast}
            nameOf={(card) => wordsOf(counts[card]![0]).name}
            pictureOf={(card) => counts[card]![0]}
            picking={{
              targets: [...counts.keys()].filter((card) => left[card] || card === held),
              selected: [held ?? -1],
              tap: record,
            }}
          />
          <Button onClick={() => record()}>{text.random}</Button>
        </Sheet>
      )}
    </Desk>
  );
}
