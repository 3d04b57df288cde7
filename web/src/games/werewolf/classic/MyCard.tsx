import { t } from "../../../messages/index.ts";
import { RoleCard } from "../RoleCard.tsx";
import { useClassic } from "./useClassic.ts";

export function MyCard({ cover }: { cover: "card" | "button" }) {
  const { me, nameOf } = useClassic();
  if (!me) return null;
  const secrets = me.visions.map(({ player, role }) => t.werewolf.is(nameOf(player), role));
  if (me.pack.length > 0) {
    secrets.push(t.werewolf.pack(me.pack.filter((wolf) => wolf !== me.position).map(nameOf)));
  }
  if (me.potions) {
    secrets.push(t.werewolf.healingPotion(me.potions.heal), t.werewolf.poison(me.potions.poison));
  }
  return <RoleCard role={me.role} secrets={[...new Set(secrets)]} cover={cover} />;
}
