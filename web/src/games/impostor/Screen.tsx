import { useSignal } from "@preact/signals";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { UsualGreen } from "../../ui/Screen.tsx";
import { ActionButton } from "../parts/Action.tsx";
import { Scene, type SceneProps } from "../parts/Scene.tsx";
import { useBallot } from "../parts/useBallot.ts";
import { Card } from "./Card.tsx";
import { Ending } from "./Ending.tsx";
import { t } from "./messages/index.ts";
import { Players } from "./Players.tsx";
import { useHeadline, useImpostor } from "./useImpostor.ts";

const LONGEST_WORD = 30;

export function Screen() {
  const { view: { step, promptId }, me, isAwaited } = useImpostor();
  const mayAnswer = isAwaited || (step === "vote" && me?.isPassedRound === false);
  const Part = step === "over"
    ? Ending
    : mayAnswer
    ? { look: Look, clue: Clue, vote: Vote, guess: Guess }[step]
    : Waiting;
  return (
    <UsualGreen.Provider value={<Players />}>
      <Part key={`${promptId}/${me?.player}`} />
    </UsualGreen.Provider>
  );
}

/** On a phone that is passed round, the title says who should be holding it. */
function Step({ title, ...scene }: Omit<SceneProps, "when">) {
  const { view, me, when, isAwaited, nameOf } = useImpostor();
  const isPassed = me?.isPassedRound && isAwaited;
  return (
    <Scene
      when={when}
      title={isPassed ? t.impostor.addressed(nameOf(me.player), title) : title}
      isTitlePublic
      timer={view.timer}
      foot={(view.step !== "look" || !isAwaited) && me?.card && <Card look="button" />}
      {...scene}
    />
  );
}

function Waiting() {
  const { view, me } = useImpostor();
  const headline = useHeadline();
  const hint = me ? t.impostor.waiting[view.step as "look"] : t.impostor.watching;
  return (
    <Step
      title={view.step === "look" && me ? t.impostor.hasLooked : headline}
      hint={hint}
      green={<Players />}
    >
      {view.step === "guess" && <p class="panel centred">{view.choices.join(" · ")}</p>}
    </Step>
  );
}

function Look() {
  const { me, answer } = useImpostor();
  const text = t.impostor.look;
  const label = me!.isPassedRound ? text.pass : text.done;
  const main = { label, run: () => answer({ type: "see-word" }) };
  return (
    <Step title={text.title} hint={me!.isPassedRound ? text.onlyOnce : text.hint} main={main}>
      <Card look="card" />
    </Step>
  );
}

function Clue() {
  const { settings: { typesClues }, answer } = useImpostor();
  const word = useSignal("");
  const text = t.impostor.clue;
  const run = () => answer({ type: "give-clue", word: word.value });
  const main = typesClues
    ? { label: text.send, run: word.value.trim() ? run : undefined }
    : { label: text.done, run };
  return (
    <Step
      title={typesClues ? text.type : text.say}
      hint={text.hint}
      main={main}
      green={<Players />}
    >
      {typesClues && (
        <form onSubmit={(event) => (event.preventDefault(), main.run?.())}>
          <TextField kind="title" label={text.label} value={word} maxLength={LONGEST_WORD} />
        </form>
      )}
    </Step>
  );
}

function Vote() {
  const { view: { order }, me, isAwaited, nameOf, answer } = useImpostor();
  const { selection, main, abstain } = useBallot({
    candidates: order.filter((id) => id !== me!.player),
    vote: isAwaited ? undefined : me!.vote,
    nameOf,
    send: (suspect) => answer({ type: "accuse", suspect }),
  });
  const text = t.impostor.vote;
  return (
    <Step
      title={text.title}
      hint={isAwaited ? text.hint : t.parts.ballot.mayChange}
      main={main}
      beside={<ActionButton look="plain" action={abstain} />}
      green={<Players picking={selection} />}
    />
  );
}

function Guess() {
  const { view, answer } = useImpostor();
  const picked = useSignal<string | null>(null);
  const text = t.impostor.guess, word = picked.value;
  const main = word === null
    ? { label: text.pick }
    : { label: text.confirm(word), run: () => answer({ type: "guess-word", word }) };
  return (
    <Step title={text.title} hint={text.hint} main={main}>
      <div class="impostor-choices" role="group" aria-label={text.pick}>
        {view.choices.map((choice) => (
          <Button
            key={choice}
            look={choice === word ? "primary" : "plain"}
            onClick={() => picked.value = choice}
          >
            {choice}
          </Button>
        ))}
      </div>
    </Step>
  );
}
