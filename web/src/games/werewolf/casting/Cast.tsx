import type { OwnRole, Role } from "../../../protocol.gen.ts";
import { Portrait } from "../art/Portrait.tsx";
import { t } from "../messages/index.ts";
import { type AnyRole, wordsOf } from "../messages/roleWords.ts";
import "./Cast.css";

interface CastProps {
  cast: Partial<Record<Role, number>>;
  ownRoles?: readonly OwnRole[];
  /** Says what each role does. */
  explained?: boolean;
}

export function Cast({ cast, ownRoles, explained }: CastProps) {
  const counts = countsOf(cast, ownRoles);
  return (
    <ul class={explained ? "cast-explained stack" : "cast"} aria-label={t.werewolf.cast}>
      {counts.map(([role, count], at) => (
        <li key={at}>
          <Portrait of={role} size="medium" />
          <p>
            <strong>{wordsOf(role).name}</strong> <span>{t.werewolf.copies(count)}</span>
            {explained && <span class="note">{wordsOf(role).power}</span>}
          </p>
        </li>
      ))}
    </ul>
  );
}

export function countsOf(cast: CastProps["cast"], ownRoles: CastProps["ownRoles"] = []) {
  const own = ownRoles.filter(({ count }) => count > 0).map((role) => [role, role.count]);
  return [...Object.entries(cast), ...own] as [AnyRole, number][];
}
