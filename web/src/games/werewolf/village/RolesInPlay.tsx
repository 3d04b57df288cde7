import { useSignal } from "@preact/signals";
import type { Role, Square } from "../../../protocol.gen.ts";
import { Sheet } from "../../../ui/Sheet.tsx";
import { Portrait } from "../art/Portrait.tsx";
import type { Villager } from "../knowledge/villagers.ts";
import { t } from "../messages/index.ts";
import { type AnyRole, wordsOf } from "../messages/roleWords.ts";
import "./Village.css";

interface RolesInPlayProps {
  square: Square | null;
  players: Villager[];
}

/** How many cards of each role the dead have not turned over. Nothing, if the cast is secret. */
function rolesLeft({ square, players }: RolesInPlayProps) {
  if (!square?.cast) return [];
  const { cast, spareCards, ownRoles = [] } = square;
  const dealt: [AnyRole, number][] = [
    ...Object.entries(cast) as [Role, number][],
    ...ownRoles.map((role): [AnyRole, number] => [role, role.count]),
  ];
  return dealt.map(([role, count]) => {
    const { name, power } = wordsOf(role);
    const dead = players.filter((each) =>
      !each.alive && each.role && wordsOf(each.role).name === name
    );
    // The card of a dead player may be one that the thief took, and then the dealt one is left.
    const spare = cast.thief ? spareCards.filter((card) => card === role).length : 0;
    return { role, name, power, left: Math.max(count - Math.max(dead.length - spare, 0), 0) };
  });
}

/** A strip of the cast, which explains itself when it is tapped. */
export function RolesInPlay(props: RolesInPlayProps) {
  const isOpen = useSignal(false), text = t.werewolf.inPlay;
  const roles = rolesLeft(props);
  if (roles.length === 0) return null;
  const stillIn = roles.filter(({ left }) => left > 0);
  return (
    <>
      <button
        class="roles-in-play"
        type="button"
        aria-label={t.werewolf.labelled(
          text.title,
          stillIn.map(({ name, left }) => text.count(name, left)).join(", "),
        )}
        onClick={() => isOpen.value = true}
      >
        {roles.map(({ role, name, left }) => (
          <span key={name} data-gone={left === 0}>
            <Portrait of={role} size="small" />
            {left > 1 && <strong data-count={left} />}
          </span>
        ))}
      </button>
      {isOpen.value && (
        <Sheet title={text.title} onClose={() => isOpen.value = false}>
          {stillIn.map(({ role, name, power, left }) => (
            <div key={name} class="row">
              <Portrait of={role} size="medium" />
              <div class="grow">
                <h3>{text.count(name, left)}</h3>
                <p class="note">{power}</p>
              </div>
            </div>
          ))}
          <p class="note">{text.hint}</p>
        </Sheet>
      )}
    </>
  );
}
