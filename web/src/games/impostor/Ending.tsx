import { AfterGame } from "../../room/AfterGame.tsx";
import { useAnnouncement } from "../../ui/Announcer.tsx";
import { Bunting } from "../../ui/Bunting.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { Tally } from "../parts/Tally.tsx";
import { t } from "./messages/index.ts";
import { useHeadline, useImpostor } from "./useImpostor.ts";

export function Ending() {
  const headline = useHeadline();
  useAnnouncement(headline);
  return (
    <Screen head={<Bunting />} foot={<AfterGame />}>
      <h1 class="centred">{headline}</h1>
      <Story />
    </Screen>
  );
}

/** Why the game ended as it did. Empty until then. */
export function useExplanation() {
  const { view: { result, impostor, word, guess }, nameOf } = useImpostor();
  if (!result) return [];
  const { results, wordWas, wrongGuess } = t.impostor;
  const miss = result === "caught" && guess ? [wrongGuess(guess)] : [];
  return [results[result].why(nameOf(impostor)), ...miss, wordWas(word!)];
}

export function Story() {
  const { view, nameOf, wordsOf } = useImpostor();
  const lines = useExplanation();
  const typists = view.order.filter((id) => wordsOf(id).length > 0);
  return (
    <>
      {lines.length > 0 && (
        <div class="panel centred stack">{lines.map((line) => <p key={line}>{line}</p>)}</div>
      )}
      <Tally ballots={view.ballots} nameOf={nameOf} />
      <ul class="list impostor-said">
        {typists.map((id) => (
          <li key={id}>
            <bdi>{nameOf(id)}</bdi> <strong dir="auto">{wordsOf(id).join(", ")}</strong>
          </li>
        ))}
      </ul>
      {lines.length + view.ballots.length + typists.length === 0 && <p>{t.impostor.noStory}</p>}
    </>
  );
}
