import { type Signal, useSignal } from "@preact/signals";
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
  const { desk, nameOf, command } = useConsole();
  const turned = useSignal<number | null>(null);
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
  const goTo = (page: number) => () => round.value = { positions, page };
  const unseen = positions.filter((at) => !desk.seenCard.includes(at)).map(nameOf);
  const hasLooked = position !== undefined && turned.value === page;
  const foot = isOnCard
    ? (
      <div class="row">
        <Button onClick={goTo(page - 1)}>{text.back}</Button>
        <Button look="primary" disabled={!hasLooked} onClick={goTo(page + 1)}>
          {hasLooked ? t.werewolf.deal.confirm : text.turnIt}
        </Button>
      </div>
    )
    : (
      <>
        {name !== null && <Button look="primary" onClick={goTo(page + 1)}>{text.iAm(name)}</Button>}
        <div class="button-pair">
          <Button disabled={page === 0} onClick={goTo(page - 2)}>{text.back}</Button>
          <Button disabled={name === null} onClick={goTo(page + 2)}>{text.skip}</Button>
        </div>
        <ConfirmButton
          key={page}
          label={text.iAmTheMaster}
          warning={text.masterWarning}
          onConfirm={() => round.value = null}
        />
      </>
    );

  function noteTheLook() {
    turned.value = page;
    command({ type: "show-card", player: position! });
  }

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
          ? <Card key={position} position={position} onOpen={noteTheLook} />
          : (
            <div class="answer pass-round-waiting">
              <Portrait of="cardBack" size="large" />
              <p class="note">
                {name !== null ? text.hint : unseen.length > 0 && text.notYet(unseen)}
              </p>
            </div>
          )}
      </Screen>
    </dialog>
  );
}

function Card({ position, onOpen }: { position: number; onOpen: () => void }) {
  const player = useConsole().desk.board!.players[position]!;
  const usualSide = useRuleBook()?.roles.find(({ role }) => role === player.role)?.side;
  const hasChangedSides = usualSide !== undefined && usualSide !== player.side;
  const { goal } = wordsOf(hasChangedSides ? PLAIN_ROLES[player.side] : roleOf(player));
  return (
    <MyCard
      game={{ card: { role: roleOf(player), goal, secrets: [] } }}
      look="card"
      onOpen={onOpen}
    />
  );
}
