import { useSignal } from "@preact/signals";
import { t } from "../../../../messages/index.ts";
import type { Action } from "../../../parts/Action.tsx";
import { Cover, SecretLines } from "../../../parts/Cover.tsx";
import { Portrait } from "../../Portrait.tsx";
import { Turn } from "../../timed/Turn.tsx";
import { clueOf } from "../sentences.ts";
import type { Unmoderated } from "./useUnmoderated.ts";

/** What the night taught this player. Everyone has to open the card, so doing so betrays nobody. */
export function Results({ game }: { game: Unmoderated }) {
  const hasAnswered = game.prompt!.answer !== null;
  const isRead = useSignal(false);
  const text = t.unmoderated.results;

  let main: Action = { label: text.unread };
  if (isRead.value) main = { label: text.confirm, run: () => game.answer() };
  if (hasAnswered) main = { label: t.unmoderated.night.waiting };
  const back = (
    <>
      <Portrait of="cardBack" size="large" />
      <strong>{text.open}</strong>
      <span>{t.parts.holdToPeek}</span>
    </>
  );
  return (
    <Turn game={game} title={hasAnswered ? text.done : text.title} hint={text.hint} main={main}>
      <Cover
        look="card"
        back={back}
        label={text.label}
        isRoomy
        onOpen={() =>
          isRead.value = true}
      >
        <TonightsClues game={game} />
      </Cover>
    </Turn>
  );
}

function TonightsClues({ game: { view: { me, square }, nameOf } }: { game: Unmoderated }) {
  const text = t.unmoderated.results;
  const clues = me!.card.clues.filter(({ turn }) => turn === square.turn);
  const lines = clues.length ? clues.map((clue) => clueOf(clue, nameOf)) : [text.nothing];
  return (
    <>
      <h2 class="paper-card-title">{text.label}</h2>
      <SecretLines lines={lines} />
      <p>{text.kept}</p>
    </>
  );
}
