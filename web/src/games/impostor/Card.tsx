import { Picture } from "../../ui/Picture.tsx";
import { Cover } from "../parts/Cover.tsx";
import { emblem } from "./emblem.ts";
import { t } from "./messages/index.ts";
import { useImpostor } from "./useImpostor.ts";

/** The holder's card. Every card has the same parts in the same places, whatever it says. */
export function Card({ look }: { look: "card" | "button" }) {
  const { me } = useImpostor();
  const text = t.impostor.card;
  if (!me?.card) return null;
  const { word, hint } = me.card;
  const picture = <Picture class="impostor-emblem" shapes={emblem} />;
  const back = (
    <>
      {picture}
      <strong>{text.mine}</strong>
      <p>{t.parts.holdToPeek}</p>
    </>
  );
  return (
    <Cover key={me.player} look={look} label={text.label} back={look === "card" ? back : text.mine}>
      {picture}
      <h2 class="impostor-word" dir="auto">{word ?? text.impostor}</h2>
      <p class="impostor-advice">
        {word !== null ? text.insiderAdvice : hint ? text.hint(hint) : text.impostorAdvice}
      </p>
    </Cover>
  );
}
