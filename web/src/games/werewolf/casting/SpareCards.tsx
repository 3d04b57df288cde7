import type { Role } from "../../../protocol.gen.ts";
import { Select } from "../../../ui/fields.tsx";
import { useRuleBook } from "../knowledge/useRuleBook.ts";
import { t } from "../messages/index.ts";
import { useSetup } from "./useSetup.ts";

/** The cards that lie beside the deal for the thief or the actor to take. */
export function SpareCards({ owner }: { owner: "thief" | "actor" }) {
  const { settings, change, valueOf } = useSetup();
  const { options, thiefCards, actorCards } = useRuleBook()!;
  const hand = settings.cards.filter((card) => card.owner === owner);
  const wanted = owner === "thief"
    ? Number(valueOf(options.find(({ name }) => name === "thiefCards")!))
    : hand.length + 1;

  function place(slot: number, role: Role | null) {
    change(({ cards }) => {
      const own = cards.filter((card) => card.owner === owner);
      own.splice(slot, 1, ...role ? [{ role, owner }] : []);
      return { cards: [...cards.filter((card) => card.owner !== owner), ...own] };
    });
  }

  return (
    <div class="setup-cards" role="group" aria-label={t.roles[owner].name}>
      <h3>{t.roles[owner].name}</h3>
      {Array.from({ length: Math.max(wanted, hand.length) }, (_, slot) => (
        <Select
          key={slot}
          label={t.casting.spareCard(slot + 1)}
          value={hand[slot]?.role ?? null}
          options={[null, ...owner === "thief" ? thiefCards : actorCards]}
          describe={(role) => role ? t.roles[role].name : t.casting.noCard}
          disabled={slot > hand.length}
          onChange={(role) => place(slot, role)}
        />
      ))}
    </div>
  );
}
