import type { ComponentChildren } from "preact";
import { t } from "../../messages/index.ts";
import type { Role } from "../../protocol.gen.ts";
import { Portrait } from "./Portrait.tsx";
import { usePeek } from "./usePeek.ts";
import "./RoleCard.css";

interface RoleCardProps {
  role: Role;
  /** Replaces the role's own goal. */
  goal?: string;
  /** Allies and private results, a line each. */
  secrets: string[];
  /** A whole card lying face down, or a small button. */
  cover: "card" | "button";
  /** Goes at the foot of the card, under the same cover. */
  children?: ComponentChildren;
}

/** The player's own card. While it is covered, nothing of it is in the document. */
export function RoleCard({ cover, ...face }: RoleCardProps) {
  const peek = usePeek();
  return (
    <>
      <button
        class={cover === "card" ? "peek peek-large" : "peek peek-small button button-plain"}
        type="button"
        aria-expanded={peek.open}
        {...peek.cover}
      >
        {cover === "card" ? <Back /> : (
          <>
            <Portrait of="cardBack" size="small" />
            {t.werewolf.myRole}
          </>
        )}
      </button>
      {cover === "card" && <p class="note centred">{t.werewolf.holdToPeek}</p>}
      {peek.open && (
        <div class="peek-overlay" {...peek.secret}>
          <Face {...face} />
        </div>
      )}
    </>
  );
}

function Back() {
  return (
    <span class="role-card">
      <Portrait of="cardBack" size="large" />
      <strong>{t.werewolf.myRole}</strong>
    </span>
  );
}

function Face({ role, goal, secrets, children }: Omit<RoleCardProps, "cover">) {
  const { name, power, goal: usualGoal } = t.werewolf.roles[role];
  return (
    <section class="role-card" aria-label={t.werewolf.yourCard}>
      <Portrait of={role} size="large" />
      <h2 class="role-card-title">{name}</h2>
      <p>{power}</p>
      <p>{goal ?? usualGoal}</p>
      <ul class="role-card-secrets">{secrets.map((line) => <li key={line}>{line}</li>)}</ul>
      {children}
    </section>
  );
}
