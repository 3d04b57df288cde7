import type { ComponentChildren } from "preact";
import { t } from "../../../messages/index.ts";
import { RoleCard } from "../RoleCard.tsx";
import { clueOf } from "./sentences.ts";
import { useHollow } from "./useHollow.ts";

interface MyCardProps {
  cover: "card" | "button";
  children?: ComponentChildren;
}

/** The player's own card, with all that they have been told under the same cover. */
export function MyCard({ cover, children }: MyCardProps) {
  const { me, nameOf } = useHollow();
  if (!me) return null;
  const runsWithThePack = me.side === "werewolves" && me.role !== "white-werewolf";
  const lasting = me.clues.filter(({ topic }) => topic !== "prey");
  return (
    <RoleCard
      role={me.role}
      goal={runsWithThePack ? t.werewolf.roles.werewolf.goal : undefined}
      secrets={[...new Set(lasting.map((clue) => clueOf(clue, nameOf)))]}
      cover={cover}
    >
      {children}
    </RoleCard>
  );
}
