import { ActionButton } from "../../parts/Action.tsx";
import { Cover, SecretLines } from "../../parts/Cover.tsx";
import { Portrait } from "../art/Portrait.tsx";
import type { WerewolfGame } from "../knowledge/useWerewolf.ts";
import { t } from "../messages/index.ts";
import { wordsOf } from "../messages/roleWords.ts";
import "./MyCard.css";

interface MyCardProps {
  game: Pick<WerewolfGame, "card">;
  look: "card" | "button";
  onOpen?: () => void;
}

/** With more letters than this, the picture shrinks, because a card that is held cannot scroll. */
const MOST_BESIDE_A_LARGE_PICTURE = 220;

/** The player's own card, with all that they have been told under the same cover. */
export function MyCard({ game: { card }, look, onOpen }: MyCardProps) {
  if (!card) return null;
  const text = t.werewolf;
  const { name, power } = wordsOf(card.role);
  const isLarge = look === "card";
  const words = [power, card.goal, ...card.secrets].join("");
  const isFull = words.length > MOST_BESIDE_A_LARGE_PICTURE;
  const back = (
    <>
      <Portrait of="cardBack" size={isLarge ? "large" : "small"} />
      {isLarge ? <strong>{text.myRole}</strong> : text.myRole}
    </>
  );
  return (
    <>
      <Cover look={look} class="my-card" back={back} label={text.yourCard} onOpen={onOpen}>
        <div class={isFull ? "full-card-picture" : undefined}>
          <Portrait of={card.role} size="large" />
        </div>
        <h2 class="paper-card-title">{name}</h2>
        <p>{power}</p>
        <p>{card.goal}</p>
        <SecretLines lines={card.secrets} />
        {card.action && <ActionButton action={card.action} />}
      </Cover>
      {isLarge && <p class="note centred">{t.parts.holdToPeek}</p>}
    </>
  );
}
