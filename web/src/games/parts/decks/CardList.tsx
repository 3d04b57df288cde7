import { useSignal } from "@preact/signals";
import type { WordCard } from "../../../protocol.gen.ts";
import { Button } from "../../../ui/Button.tsx";
import { t } from "./messages/index.ts";

const CARDS_A_PAGE = 50;

export function CardList({ cards }: { cards: WordCard[] }) {
  const shown = useSignal(CARDS_A_PAGE);
  return (
    <>
      <ul class="list deck-cards">
        {cards.slice(0, shown.value).map(({ secret, disallowed, category }) => (
          <li key={secret} class="panel">
            <strong dir="auto">{secret}</strong> {category && <bdi class="note">{category}</bdi>}
            <ul>{disallowed.map((word, at) => <li key={at} dir="auto">{word}</li>)}</ul>
          </li>
        ))}
      </ul>
      {shown.value < cards.length && (
        <Button onClick={() => shown.value += CARDS_A_PAGE}>{t.decks.moreCards}</Button>
      )}
    </>
  );
}
