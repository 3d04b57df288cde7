import { t } from "../../../messages/index.ts";
import { RoleCard } from "../RoleCard.tsx";
import { clueOf } from "./sentences.ts";
import { useHollow } from "./useHollow.ts";

/** The player's own card, with all that they have been told under the same cover. */
export function MyCard({ cover }: { cover: "card" | "button" }) {
  const { me, nameOf } = useHollow();
  if (!me) return null;
  const runsWithThePack = me.side === "werewolves" && me.role !== "white-werewolf";
  return (
    <RoleCard
      role={me.role}
      goal={runsWithThePack ? t.werewolf.roles.werewolf.goal : undefined}
      secrets={[...new Set(me.clues.map((clue) => clueOf(clue, nameOf)))]}
      cover={cover}
    />
  );
}
