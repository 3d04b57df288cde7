import { useSignal } from "@preact/signals";
import { t } from "../../../../messages/index.ts";
import { Portrait } from "../../Portrait.tsx";
import { clueOf } from "../sentences.ts";
import { Cover } from "./Cover.tsx";
import { type Action, Turn } from "./Turn.tsx";
import { useUnmoderated } from "./useUnmoderated.ts";

/** Everybody has to open the card, so that opening it says nothing. */
export function Results() {
  const { hasAnswered, answer } = useUnmoderated();
  const isRead = useSignal(false);
  const text = t.unmoderated.results;

  let main: Action = { label: text.unread };
  if (isRead.value) main = { label: text.confirm, run: () => answer() };
  if (hasAnswered) main = { label: t.unmoderated.night.waiting };
  const back = (
    <span class="role-card">
      <Portrait of="cardBack" size="large" />
      <strong>{text.open}</strong>
      <span>{t.werewolf.holdToPeek}</span>
    </span>
  );
  return (
    <Turn title={hasAnswered ? text.done : text.title} hint={text.hint} main={main}>
      <Cover class="peek-large" face={back} label={text.label} onOpen={() => isRead.value = true}>
        <TonightsClues />
      </Cover>
    </Turn>
  );
}

function TonightsClues() {
  const { me, square, nameOf } = useUnmoderated();
  const text = t.unmoderated.results;
  const clues = me!.clues.filter(({ turn }) => turn === square.turn);
  const lines = clues.length ? clues.map((clue) => clueOf(clue, nameOf)) : [text.nothing];
  return (
    <>
      <h2 class="role-card-title">{text.label}</h2>
      <ul class="role-card-secrets">{lines.map((line) => <li key={line}>{line}</li>)}</ul>
      <p>{text.kept}</p>
    </>
  );
}
