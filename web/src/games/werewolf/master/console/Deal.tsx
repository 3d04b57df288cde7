import type { Role } from "../../../../protocol.gen.ts";
import { Select } from "../../../../ui/fields.tsx";
import { Cast, countsOf } from "../../casting/Cast.tsx";
import { t } from "../../messages/index.ts";
import { wordsOf } from "../../messages/roleWords.ts";
import { PrintButton } from "../Printing.tsx";
import { useConsole } from "../useGameMaster.ts";
import { Desk } from "./Desk.tsx";
import { useDraft } from "./useDraft.ts";

export function Deal({ cast }: { cast: Partial<Record<Role, number>> }) {
  const { desk: { ownRoles }, players, command } = useConsole();
  const counts = countsOf(cast, ownRoles);
  const keys = counts.map(([role]) => typeof role === "string" ? role : `own:${role.name}`);
  // By seat, so that it still fits after somebody leaves, or after the deal is undone.
  const entered = useDraft<Partial<Record<number, string>>>("cards", {}, "game");
  const left = counts.map(([, count]) => count);
  const cards = players.map(({ seat }) => {
    const card = keys.indexOf(entered.value[seat] ?? "");
    return left[card] ? (left[card]--, card) : null;
  });
  const text = t.master.deal;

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
  return (
    <Desk when={text.when} title={text.title} picture="cardBack" action={action}>
      <Cast cast={cast} ownRoles={ownRoles} />
      <p class="note">{text.hint}</p>
      <div class="list roll">
        {players.map(({ position, seat, name }) => (
          <Select
            key={seat}
            label={name}
            value={cards[position] ?? null}
            options={[
              null,
              ...[...counts.keys()].filter((card) => left[card] || card === cards[position]),
            ]}
            describe={(card) => card === null ? text.random : wordsOf(counts[card]![0]).name}
            onChange={(card) => entered.value = { ...entered.value, [seat]: keys[card ?? -1] }}
          />
        ))}
      </div>
      <PrintButton cast={cast} ownRoles={ownRoles} />
    </Desk>
  );
}
