import { Picture } from "../../ui/Picture.tsx";
import { Buzzer, BuzzNews } from "./Buzzer.tsx";
import { emblem } from "./emblem.ts";
import { t } from "./messages/index.ts";
import { Result } from "./Result.tsx";
import { Stage } from "./Stage.tsx";
import { teamName } from "./teams.tsx";
import { useTaboo } from "./useTaboo.ts";
import { useTurns } from "./useTurns.ts";

export function Guesser() {
  const { giver } = useTaboo();
  return (
    <Stage title={t.taboo.guesser.title} foot={<Buzzer look="plain" />}>
      <BuzzNews hint={t.taboo.guesser.hint(giver)} />
      <FinishedCards />
    </Stage>
  );
}

/** A watcher, a latecomer who sits this turn out, or the phone of a giver who holds another. */
export function Onlooker() {
  const { view, me, giver } = useTaboo();
  const text = t.taboo.onlooker;
  const foot = me?.part === "latecomer" && <p class="centred">{text.joining(teamName(me.team))}</p>;
  return (
    <Stage title={text.title} foot={foot}>
      <BuzzNews hint={text.hint(giver, teamName(view.team))} />
      <FinishedCards />
    </Stage>
  );
}

function FinishedCards() {
  const { view } = useTaboo();
  const cards = useTurns().find(({ turn }) => turn === view.turn)?.cards;
  if (!cards) {
    return (
      <div class="hero">
        <Picture class="taboo-emblem" shapes={emblem} />
        <p>{t.taboo.noneFinished}</p>
      </div>
    );
  }
  return (
    <ul class="list finished" aria-label={t.taboo.finished}>
      {[...cards].reverse().map(({ word, card, result }) => (
        <li key={word} class="panel row">
          <bdi class="grow card-word">{card.secret}</bdi>
          <Result result={result} />
        </li>
      ))}
    </ul>
  );
}
