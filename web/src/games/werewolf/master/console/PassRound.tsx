import type { Signal } from "@preact/signals";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { isLentOut } from "../../../../room/lending.ts";
import { Button } from "../../../../ui/Button.tsx";
import { ConfirmButton } from "../../../../ui/ConfirmButton.tsx";
import { Screen } from "../../../../ui/Screen.tsx";
import { Portrait } from "../../art/Portrait.tsx";
import { useRuleBook } from "../../knowledge/useRuleBook.ts";
import { t } from "../../messages/index.ts";
import { PLAIN_ROLES, roleOf, wordsOf } from "../../messages/roleWords.ts";
import { MyCard } from "../../village/MyCard.tsx";
import { useConsole } from "../useGameMaster.ts";
import { useDraft } from "./useDraft.ts";

/** Each player has two pages: the one that asks for them, and their card. */
interface Round {
  positions: number[];
  page: number;
}

const StartRound = createContext<(positions: number[]) => void>(() => {});

/** Gives the function that shows each of these players their own card on the master's device. */
export const usePassRound = () => useContext(StartRound);

/** While the device goes round, the console is not there at all, even after a reload. */
export function UnlessPassingRound({ children }: { children: ComponentChildren }) {
  const round = useDraft<Round | null>("round", null, "game");
  const isDealt = useConsole().desk.board !== null;
  return (
    <StartRound.Provider value={(positions) => round.value = { positions, page: 0 }}>
      {round.value && isDealt ? <PassRound round={round} /> : children}
    </StartRound.Provider>
  );
}

function PassRound({ round }: { round: Signal<Round | null> }) {
  const { positions, page } = round.value!;
  const { nameOf } = useConsole();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    isLentOut.value = true;
    return () => void (isLentOut.value = false);
  }, []);
  const position = positions[Math.floor(page / 2)];
  const isOnCard = page % 2 === 1;
  const text = t.master.pass;

  const name = position === undefined ? null : nameOf(position);
  const title = name === null ? text.handBack : isOnCard ? text.yourCard(name) : text.passTo(name);
  const head = (
    <div class="hero">
      <p class="eyebrow">
        {name !== null && text.progress(Math.floor(page / 2) + 1, positions.length)}
      </p>
      <h1>{title}</h1>
    </div>
  );
  const foot = name === null
    ? (
      <ConfirmButton
        label={text.iAmTheMaster}
        warning={text.masterWarning}
        onConfirm={() => round.value = null}
      />
    )
    : (
      <Button look="primary" onClick={() => round.value = { positions, page: page + 1 }}>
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
      <Screen question={page} head={head} foot={foot}>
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
  const usualSide = useRuleBook()?.roles.find(({ role }) => role === player.role)?.side;
  const hasChangedSides = usualSide !== undefined && usualSide !== player.side;
  const { goal } = wordsOf(hasChangedSides ? PLAIN_ROLES[player.side] : roleOf(player));
  return <MyCard game={{ card: { role: roleOf(player), goal, secrets: [] } }} look="card" />;
}
