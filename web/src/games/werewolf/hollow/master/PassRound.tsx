import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../../messages/index.ts";
import { Button } from "../../../../ui/Button.tsx";
import { ConfirmButton } from "../../../../ui/ConfirmButton.tsx";
import { Screen } from "../../../../ui/Screen.tsx";
import { MyCard } from "../../MyCard.tsx";
import { Portrait } from "../../Portrait.tsx";
import { PLAIN_ROLES, roleOf, wordsOf } from "../../roleWords.ts";
import { useReference } from "../useReference.ts";
import { useDraft } from "./useDraft.ts";
import { useConsole } from "./useGameMaster.ts";

interface PassRoundProps {
  positions: number[];
  onDone: () => void;
}

/** Shows each of these players their own card on the master's device. It hides the console. */
export function PassRound({ positions, onDone }: PassRoundProps) {
  const { nameOf } = useConsole();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // Each player has two pages: the one that asks for them, and their card.
  const page = useDraft("passed", 0);
  const position = positions[Math.floor(page.value / 2)];
  const isOnCard = page.value % 2 === 1;
  const text = t.master.pass;

  function finish() {
    page.value = 0;
    onDone();
  }

  const name = position === undefined ? null : nameOf(position);
  const title = name === null ? text.handBack : isOnCard ? text.yourCard(name) : text.passTo(name);
  const head = (
    <div class="hero">
      <p class="eyebrow">
        {name !== null && text.progress(Math.floor(page.value / 2) + 1, positions.length)}
      </p>
      <h1>{title}</h1>
    </div>
  );
  const foot = name === null
    ? <ConfirmButton label={text.iAmTheMaster} warning={text.masterWarning} onConfirm={finish} />
    : (
      <Button look="primary" onClick={() => page.value++}>
        {isOnCard ? t.werewolf.deal.confirm : text.iAm(name)}
      </Button>
    );
  return (
    <dialog
      ref={dialog}
      class="pass-round"
      aria-label={text.title}
      onCancel={(event) => event.preventDefault()}
      onClose={() => dialog.current?.isConnected && dialog.current.showModal()}
    >
      <Screen question={page.value} head={head} foot={foot}>
        {isOnCard && position !== undefined
          ? <Card key={position} position={position} />
          : (
            <div class="answer pass-round-waiting">
              <Portrait of="cardBack" size="large" />
              <p class="note">{name !== null && text.hint}</p>
            </div>
          )}
      </Screen>
    </dialog>
  );
}

function Card({ position }: { position: number }) {
  const player = useConsole().desk.board!.players[position]!;
  const usualSide = useReference()?.roles.find(({ role }) => role === player.role)?.side;
  const hasChangedSides = usualSide !== undefined && usualSide !== player.side;
  const goal = hasChangedSides ? wordsOf(PLAIN_ROLES[player.side]).goal : undefined;
  return <MyCard game={{ card: { role: roleOf(player), goal, secrets: [] } }} look="card" />;
}
