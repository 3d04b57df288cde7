import { t } from "../../messages/index.ts";
import type { Role } from "../../protocol.gen.ts";
import { Portrait } from "./Portrait.tsx";
import "./Cast.css";

interface CastProps {
  cast: Partial<Record<Role, number>>;
  /** Says what each role does. */
  explained?: boolean;
}

export function Cast({ cast, explained }: CastProps) {
  const counts = Object.entries(cast) as [Role, number][];
  return (
    <ul class={explained ? "cast-explained stack" : "cast"} aria-label={t.werewolf.cast}>
      {counts.map(([role, count]) => (
        <li key={role}>
          <Portrait of={role} size="medium" />
          <p>
            <strong>{t.werewolf.roles[role].name}</strong> <span>{t.werewolf.copies(count)}</span>
            {explained && <span class="note">{t.werewolf.roles[role].power}</span>}
          </p>
        </li>
      ))}
    </ul>
  );
}
