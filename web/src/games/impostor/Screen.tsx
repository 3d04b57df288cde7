import { useSignal } from "@preact/signals";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Fitted } from "../../ui/Fitted.tsx";
import { UsualGreen } from "../../ui/Screen.tsx";
import { SheetButton } from "../../ui/SheetButton.tsx";
import { ActionButton } from "../parts/Action.tsx";
import { Scene, type SceneProps } from "../parts/Scene.tsx";
import { useBallot } from "../parts/useBallot.ts";
import { Card } from "./Card.tsx";
import { Ending, Outcome, Said, Scores } from "./Ending.tsx";
import { Introduction } from "./Introduction.tsx";
import { t } from "./messages/index.ts";
import { Players } from "./Players.tsx";
import { useHeadline, useImpostor } from "./useImpostor.ts";

const LONGEST_WORD = 30, LONGEST_GUESS = 60;

export function Screen() {
  const { view: { step, promptId, looking }, me, isAwaited } = useImpostor();
  const mayAnswer = isAwaited || (step === "vote" && me?.isPassedRound === false);
  const Part = step === "over"
    ? Ending
    : step === "result"
    ? Result
    : looking !== null && me?.isPassedRound
    ? SecondLook
    : mayAnswer && step !== "count"
    ? { look: Look, clue: Clue, vote: Vote, guess: Guess, judge: Judge }[step]
    : Waiting;
  return (
    <UsualGreen.Provider value={<Players />}>
      <Part key={`${promptId}/${me?.player}`} />
    </UsualGreen.Provider>
  );
}

interface StepProps extends Omit<SceneProps, "when"> {
  /** Anybody at the shared phone may answer. */
  isForAll?: boolean;
}

/** On a phone that is passed round, the title says who should be holding it. */
function Step({ title, hint, isForAll, ...scene }: StepProps) {
  const { view, me, when, isAwaited, nameOf } = useImpostor();
  const isPassed = me?.isPassedRound && isAwaited && !isForAll, text = t.impostor;
  const isInPlay = view.step === "clue" || view.step === "vote";
  const news = view.looking === null ? hint : text.again.told(nameOf(view.looking));
  const category = view.category && view.step !== "result" && `${text.category(view.category)}.`;
  return (
    <Scene
      when={when}
      title={isPassed ? text.addressed(nameOf(me.player), title) : title}
      hint={[category, news].filter(Boolean).join(" ")}
      isTitlePublic
      timer={view.timer}
      foot={me?.isPassedRound
        ? isInPlay && <AskForASecondLook />
        : (isInPlay || view.step === "look" && !isAwaited) && <Card look="button" />}
      {...scene}
    />
  );
}

function Waiting() {
  const { view: { step, choices, said }, me } = useImpostor();
  const headline = useHeadline();
  const hint = me ? t.impostor.waiting[step as "look"] : t.impostor.watching;
  return (
    <Step
      title={step === "look" && me ? t.impostor.hasLooked : headline}
      hint={hint}
      green={<Players />}
    >
      {choices.length > 0 && (
        <p class="panel centred">
          <Fitted>{choices.join(" · ")}</Fitted>
        </p>
      )}
      {step !== "clue" && <Said said={said} />}
    </Step>
  );
}

function Look() {
  const { view, me, answer } = useImpostor(), { sharers, player, isPassedRound } = me!;
  const isFirstHolder = !isPassedRound || player === sharers[0];
  const isNew = [player, ...sharers].some((id) => view.newcomers.includes(id));
  const isIntroduced = useSignal(!(isNew && isFirstHolder)), hasLooked = useSignal(false);
  if (!isIntroduced.value) return <Introduction onDone={() => isIntroduced.value = true} />;
  const text = t.impostor.look;
  const main = hasLooked.value
    ? { label: isPassedRound ? text.pass : text.done, run: () => answer({ type: "see-word" }) }
    : { label: text.first };
  return (
    <Step title={text.title} hint={isPassedRound ? text.takeThePhone : text.hint} main={main}>
      <Card look="card" onOpen={() => hasLooked.value = true} />
    </Step>
  );
}

function AskForASecondLook() {
  const { me, nameOf, lookAgain } = useImpostor(), text = t.impostor.again;
  return (
    <SheetButton title={text.whose} label={text.ask}>
      <p class="note">{text.isPublic}</p>
      {me!.sharers.map((id) => <Button key={id} onClick={() => lookAgain(id)}>{nameOf(id)}
      </Button>)}
    </SheetButton>
  );
}

function SecondLook() {
  const { view, when, nameOf, lookAgain } = useImpostor(), text = t.impostor;
  return (
    <Scene
      when={when}
      title={text.addressed(nameOf(view.looking), text.look.title)}
      hint={text.look.takeThePhone}
      timer={view.timer}
      main={{ label: text.again.done, run: () => lookAgain(null) }}
    >
      <Card look="card" />
    </Scene>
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
          <TextField
            kind="title"
            label={text.label}
            value={word}
            maxLength={LONGEST_WORD}
            takesFocus
          />
        </form>
      )}
    </Step>
  );
}

function Vote() {
  const { view: { order, said, impostors }, me, isAwaited, nameOf, answer } = useImpostor();
  const { selection, main, abstain } = useBallot({
    candidates: order.filter((id) => id !== me!.player),
    vote: isAwaited ? undefined : me!.vote,
    nameOf,
    send: (suspect) => answer({ type: "accuse", suspect }),
  });
  const text = t.impostor.vote;
  return (
    <Step
      title={t.impostor.headlines.vote(impostors)}
      hint={isAwaited ? text.hint(impostors) : t.parts.ballot.mayChange}
      main={main}
      beside={<ActionButton look="plain" action={abstain} />}
      green={<Players picking={selection} />}
    >
      <Said said={said} />
    </Step>
  );
}

function Guess() {
  const { view, answer } = useImpostor();
  const picked = useSignal<string | null>(null);
  if (view.choices.length === 0) return <FreeGuess />;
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
            <Fitted>{choice}</Fitted>
          </Button>
        ))}
      </div>
      <Said said={view.said} />
    </Step>
  );
}

function FreeGuess() {
  const { view, settings: { typesClues }, answer } = useImpostor();
  const word = useSignal(""), text = t.impostor.guess;
  const run = () => answer({ type: "guess-word", word: word.value });
  const main = typesClues
    ? { label: text.send, run: word.value.trim() ? run : undefined }
    : { label: t.impostor.clue.done, run };
  return (
    <Step title={text.title} hint={typesClues ? text.type : text.sayAloud} main={main}>
      {typesClues && (
        <form onSubmit={(event) => (event.preventDefault(), main.run?.())}>
          <TextField
            kind="title"
            label={text.label}
            value={word}
            maxLength={LONGEST_GUESS}
            takesFocus
          />
        </form>
      )}
      <Said said={view.said} />
    </Step>
  );
}

function Judge() {
  const { view: { judged }, answer } = useImpostor(), text = t.impostor;
  const verdict = (isRight: boolean) => () => answer({ type: "judge-guess", isRight });
  return (
    <Step
      isForAll
      title={useHeadline()}
      main={{ label: text.judge.right, run: verdict(true) }}
      beside={
        <ActionButton look="plain" action={{ label: text.judge.wrong, run: verdict(false) }} />
      }
    >
      <div class="panel centred list impostor-outcome">
        <Fitted>{text.wordWas(judged!.word)}</Fitted>
        {judged!.guess && <Fitted>{text.wrongGuess(judged!.guess)}</Fitted>}
      </div>
    </Step>
  );
}

function Result() {
  const { view: { played }, me, isAwaited, answer } = useImpostor(), text = t.impostor;
  const main = isAwaited
    ? { label: text.nextWord, run: () => answer({ type: "next-word" }) }
    : { label: text.hasLooked };
  return (
    <Step isForAll title={useHeadline()} main={me ? main : undefined}>
      <Outcome played={played[played.length - 1]!} />
      <Scores />
    </Step>
  );
}
