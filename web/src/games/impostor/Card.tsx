import { Fitted } from "../../ui/Fitted.tsx";
import { Picture } from "../../ui/Picture.tsx";
import { Cover } from "../parts/Cover.tsx";
import { emblem } from "./emblem.ts";
import { t } from "./messages/index.ts";
import { useImpostor } from "./useImpostor.ts";

interface CardProps {
  look: "card" | "button";
  onOpen?: () => void;
}

/** The holder's card. Every card has the same parts in the same places, whatever it says. */
export function Card({ look, onOpen }: CardProps) {
  const { view, me } = useImpostor();
  const text = t.impostor.card;
  if (!me?.card) return null;
  const { word, hint } = me.card;
  const picture = <Picture class="impostor-emblem" shapes={emblem} />;
  const back = look === "button" ? text.mine : (
    <>
      {picture}
      <strong>{text.mine}</strong>
      <p>{t.parts.holdToPeek}</p>
    </>
  );
  return (
    <Cover key={me.player} look={look} label={text.label} back={back} onOpen={onOpen}>
      {picture}
      <p class="impostor-category">
        <Fitted>{view.category && t.impostor.category(view.category)}</Fitted>
      </p>
      <h2 class="impostor-word">
        <Fitted>{word ?? text.impostor}</Fitted>
      </h2>
      <p class="impostor-advice">
        <Fitted>
          {word !== null ? text.insiderAdvice : hint ? text.hint(hint) : text.impostorAdvice}
        </Fitted>
      </p>
    </Cover>
  );
}
