import { render } from "preact";
import type { OwnRole, Role } from "../../../protocol.gen.ts";
import { Button } from "../../../ui/Button.tsx";
import { Portrait } from "../art/Portrait.tsx";
import { countsOf } from "../casting/Cast.tsx";
import { useSetup } from "../casting/useSetup.ts";
import { t } from "../messages/index.ts";
import { type AnyRole, wordsOf } from "../messages/roleWords.ts";
import "./Printing.css";

const CARDS_A_PAGE = 9;

interface PrintButtonProps {
  cast: Partial<Record<Role, number>>;
  ownRoles: readonly OwnRole[];
}

/** Prints a card for each player, and the spare cards, in the size of playing cards. */
export function PrintButton({ cast, ownRoles }: PrintButtonProps) {
  const { casting, cards } = useSetup().settings;
  const roles = [
    ...countsOf(cast, ownRoles).flatMap(([role, count]) => Array<AnyRole>(count).fill(role)),
    ...casting === "custom" ? cards.map(({ role }) => role) : [],
  ];

  // Some phones print after `print` has returned, so the pages stay until they are replaced.
  function printCards() {
    const pages = document.querySelector(".printed") ??
      document.body.appendChild(document.createElement("div"));
    pages.className = "printed";
    render(<Pages roles={roles} />, pages);
    document.documentElement.classList.add("printing-cards");
    print();
  }

  return <Button icon="book" onClick={printCards}>{t.master.deal.print}</Button>;
}

function Pages({ roles }: { roles: AnyRole[] }) {
  const pages = Array.from(
    { length: Math.ceil(roles.length / CARDS_A_PAGE) },
    (_, page) => roles.slice(page * CARDS_A_PAGE, (page + 1) * CARDS_A_PAGE),
  );
  return (
    <>
      {pages.map((cards, page) => (
        <ul key={page}>
          {cards.map((role, at) => (
            <li key={at}>
              <Portrait of={role} size="large" />
              <h2 dir="auto">{wordsOf(role).name}</h2>
              <p dir="auto">{wordsOf(role).power}</p>
              <em>{wordsOf(role).goal}</em>
            </li>
          ))}
        </ul>
      ))}
    </>
  );
}
