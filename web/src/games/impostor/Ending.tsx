import type { PlayedWord, WordClue } from "../../protocol.gen.ts";
import { AfterGame } from "../../room/AfterGame.tsx";
import { useAnnouncement } from "../../ui/Announcer.tsx";
import { Bunting } from "../../ui/Bunting.tsx";
import { Fitted } from "../../ui/Fitted.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { Tally } from "../parts/Tally.tsx";
import { t } from "./messages/index.ts";
import { useHeadline, useImpostor } from "./useImpostor.ts";

export function Ending() {
  const headline = useHeadline(), { played } = useImpostor().view;
  useAnnouncement(headline);
  return (
    <Screen head={<Bunting />} foot={<AfterGame />}>
      <h1 class="centred">
        <Fitted>{headline}</Fitted>
      </h1>
      <Outcome played={played[played.length - 1]!} withWord />
      <Scores />
    </Screen>
  );
}

/** What became of each impostor. */
export function fatesOf({ fates }: PlayedWord, nameOf: (id: number) => string) {
  const { results, wrongGuess } = t.impostor;
  return fates.flatMap(({ impostor, result, guess }) => [
    results[result](nameOf(impostor)),
    ...result === "caught" && guess ? [wrongGuess(guess)] : [],
  ]);
}

export function Outcome({ played, withWord }: { played: PlayedWord; withWord?: boolean }) {
  const lines = fatesOf(played, useImpostor().nameOf);
  return (
    <div class="panel centred list impostor-outcome">
      {[...lines, ...withWord ? [t.impostor.wordWas(played.word)] : []].map((line, at) => (
        <p key={at}>
          <Fitted>{line}</Fitted>
        </p>
      ))}
    </div>
  );
}

/** The match so far, with what the last word has added. */
export function Scores() {
  const { view: { scores, order, played }, nameOf } = useImpostor();
  const { points } = played[played.length - 1]!;
  return (
    <ol class="list impostor-scores" aria-label={t.impostor.scores}>
      {[...order].sort((a, b) => scores[b]! - scores[a]!).map((id) => (
        <li key={id} class="row">
          <Fitted class="grow">{nameOf(id)}</Fitted>
          {points[id] && <span class="note">+{points[id]}</span>}
          <strong>{scores[id]}</strong>
        </li>
      ))}
    </ol>
  );
}

/** The typed clues, by player. */
export function Said({ said }: { said: WordClue[] }) {
  const { nameOf } = useImpostor(), typed = said.filter(({ word }) => word);
  if (typed.length === 0) return null;
  return (
    <ul class="list impostor-said" aria-label={t.impostor.clues}>
      {[...new Set(typed.map(({ player }) => player))].map((id) => (
        <li key={id}>
          <Fitted>
            {nameOf(id)}:{" "}
            <strong dir="auto">
              {typed.filter(({ player }) => player === id).map(({ word }) => word).join(", ")}
            </strong>
          </Fitted>
        </li>
      ))}
    </ul>
  );
}

export function Story() {
  const { view: { played, said, step }, nameOf } = useImpostor();
  const isUnderWay = step !== "result" && step !== "over";
  return (
    <>
      {played.map((word, at) => (
        <section key={at} class="stack">
          <Outcome played={word} withWord />
          <Tally ballots={word.ballots} nameOf={nameOf} />
          <Said said={word.said} />
        </section>
      ))}
      {isUnderWay && <Said said={said} />}
      {played.length > 0 ? <Scores /> : <p class="note">{t.impostor.noStory}</p>}
    </>
  );
}
