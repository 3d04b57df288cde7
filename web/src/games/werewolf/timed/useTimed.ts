import { lastOf } from "../../../lists.ts";
import type {
  Answer,
  Step as ServerStep,
  UnmoderatedSettings,
  UnmoderatedView,
} from "../../../protocol.gen.ts";
import { useGame } from "../../../room/useGame.ts";
import type { NameOf } from "../knowledge/entries.ts";
import { t, wordsFor } from "../messages/index.ts";
import { chatsOf } from "./channels.ts";
import { missedLines } from "./missed.ts";
import {
  type Picks,
  type Prompt,
  ROOMY_UP_TO,
  type Step,
  type StepKind,
  type TimedGame,
} from "./model.ts";
import { endsTheNight } from "./night/questions.ts";
import { clueOf } from "../knowledge/sentences.ts";
import { timeOf, useHollow } from "../knowledge/useWerewolf.ts";

/** The server adds as much to the timer of a step that follows news. */
const NEWS_MS = 8000;

const KINDS: Record<ServerStep["kind"], StepKind> = {
  reveal: "deal",
  beat: "night",
  results: "night",
  burial: "burial",
  discussion: "discussion",
  ballot: "ballot",
  choice: "choice",
  over: "over",
};

/** A game of Millers Hollow without a game master, as this viewer sees it. */
export function useUnmoderated(): TimedGame {
  const game = useGame<"millers-hollow">(), view = game.view!;
  const { settings, move } = game;
  const hollow = useHollow();
  const { step, me: secrets } = view;
  const answerOf = (picks: Picks): Answer => ({ type: "answer", prompt: view.promptId, picks });

  // Tapping this button also closes the card, so the judge's tap looks like anyone else's.
  const signButton = (given: boolean) => ({
    label: given ? t.roles["stuttering-judge"].withdrawSign : t.roles["stuttering-judge"].giveSign,
    // The words of a refusal could give the role away.
    run: () => game.moveQuietly({ type: "give-sign", given: !given }),
  });
  const sign = secrets?.sign ?? null;
  const prompt = promptOf(view);
  const hasOwnTiles = step.kind === "beat" || step.kind === "burial";
  return {
    ...hollow,
    card: hollow.card &&
      {
        ...hollow.card,
        secrets: [...missedLines(secrets?.missed), ...hollow.card.secrets],
        action: sign === null ? undefined : signButton(sign),
      },
    step: stepOf(view),
    prompt,
    introduction: introductionOf(view, settings),
    night: secrets?.night
      ? {
        ...secrets.night,
        isCovered: !settings.onACall,
        learned: learnedTonight(view, hollow.nameOf),
        pack: lastOf(secrets.card.clues.filter(({ topic }) => topic === "pack"))?.players ?? [],
        packMarks: secrets.packMarks,
        packRule: t.night.packRules.random,
        pick: (index, tile) => move({ type: "pick", prompt: view.promptId, index, tile }),
      }
      : null,
    answer: (picks = []) => move(answerOf(picks)),
    voice: view.phrasebook && {
      phrasebook: view.phrasebook,
      areBotsListening: settings.bots === "talking" &&
        hollow.players.some(({ isBot, alive }) => isBot && alive),
      say: (statement) => move({ type: "speak", prompt: view.promptId, statement }),
    },
    guess: secrets?.guess ?? null,
    sendGuess: move,
    chats: chatsOf(view, settings.onACall),
    isCompact: (hasOwnTiles ? step.tiles : hollow.players).length > ROOMY_UP_TO,
    wakesRolesInTurn: false,
    newsMs: NEWS_MS,
    majorityOpensVote: true,
    voteRules: view.tieRules.map((rule) => wordsFor(`tie:${rule}`)).join(" "),
    sheriffVotesTwice: hollow.options.sheriffVotesTwice !== false &&
      hollow.players.some(({ sheriff }) => sheriff),
  };
}

/** New lovers learn of each other before the hunt, so that neither harms the other by mistake. */
function learnedTonight({ me, square }: UnmoderatedView, nameOf: NameOf) {
  const isLast = endsTheNight(me!.night!);
  const { card, missed } = me!;
  const isMissedTonight = missed?.turn === square.turn && missed.phase === "night";
  const told = card.clues
    .filter(({ turn, topic }) => turn === square.turn && (isLast || topic === "lover"))
    .flatMap((clue) => [
      clueOf(clue, nameOf),
      ...isLast && clue.topic === "lover" ? [t.roles.cupid.newGoal] : [],
    ]);
  return [...missedLines(isLast && isMissedTonight ? missed : null), ...told];
}

function introductionOf({ introduction, square }: UnmoderatedView, settings: UnmoderatedSettings) {
  const { onACall, hunch: hasHunch } = settings;
  const premise = { cast: square.cast, onACall, hasHunch, wolvesWinAtParity: false };
  return introduction && { ...introduction, ...premise };
}

function stepOf(view: UnmoderatedView): Step {
  const { step: { kind, call, isRunOff, asked, tiles }, square: { phase, turn } } = view;
  return {
    id: view.promptId,
    kind: KINDS[kind],
    name: stepName(view),
    phase,
    turn,
    timer: view.timer,
    call,
    isRunOff,
    asked,
    answered: view.answered,
    ballots: view.ballots,
    tallies: view.tallies,
    extraVotes: view.extraVotes,
    tied: isRunOff || call === "settle" ? tiles : [],
    marks: Object.fromEntries(
      view.extraVotes.filter(({ by }) => by === "raven")
        .map(({ candidate }) => [candidate, t.roles.raven.badge]),
    ),
  };
}

function stepName({ step, square }: UnmoderatedView) {
  if (step.kind === "reveal") return t.werewolf.deal.when;
  const isBeforeFirstNight = step.kind === "ballot" && square.phase === "night" &&
    square.turn === 1;
  if (isBeforeFirstNight) return t.master.deal.when;
  return step.beats ? t.unmoderated.when(timeOf(square), step.beat, step.beats) : timeOf(square);
}

function promptOf({ step, promptId, me }: UnmoderatedView): Prompt | null {
  if (!me || !step.asked.includes(me.card.position)) return null;
  const isBallot = step.kind === "ballot";
  return {
    key: promptId,
    kind: KINDS[step.kind],
    call: step.call,
    targets: isBallot ? step.tiles.filter((tile) => tile !== me.card.position) : step.tiles,
    picks: step.picks,
    mayPass: isBallot,
    answer: me.answer,
    wasVoided: me.isAnswerVoided,
  };
}
