import type {
  ClassicSecrets,
  ClassicSettings,
  ClassicStep,
  ClassicView,
} from "../../../protocol.gen.ts";
import { type MoveOf, useGame } from "../../../room/useGame.ts";
import type { NameOf } from "../knowledge/entries.ts";
import { t } from "../messages/index.ts";
import { type RoleCard, useVillagers, type Villager } from "../knowledge/villagers.ts";
import { chatsOf } from "../timed/channels.ts";
import { withHunches } from "../knowledge/hunch.ts";
import { missedLines } from "../timed/missed.ts";
import {
  type Picks,
  type Prompt,
  ROOMY_UP_TO,
  type Step,
  type StepKind,
  type TimedGame,
} from "../timed/model.ts";
import { entriesOf } from "./log.ts";
import { wordsOf } from "../messages/roleWords.ts";

type WithoutPrompt<Move> = Move extends { prompt: number } ? Omit<Move, "prompt"> : never;

const KINDS: Record<ClassicStep, StepKind> = {
  reveal: "deal",
  wolves: "night",
  seer: "night",
  witch: "night",
  hunch: "night",
  discussion: "discussion",
  vote: "ballot",
  shot: "choice",
  over: "over",
};

/** The game of Classic on the table, as this viewer sees it. */
export function useClassic(): TimedGame {
  const { connection, room, isHost, move } = useGame<"classic">();
  const view = connection.view.value!;
  const { me } = view;
  const { players, nameOf, isDead } = useVillagers(
    view.players.map((player, at) => ({ ...player, role: player.role ?? me?.roles[at] ?? null })),
  );
  const play = (answer: WithoutPrompt<MoveOf<"classic">>) =>
    move({ ...answer, prompt: view.promptId });
  // A lobby made over the classic API has the wolves' chat wherever its players sit.
  const isOnACall = room.settings.packChat && room.origin !== "classic";
  const openVote = { label: t.timed.discussion.open, run: () => play({ type: "open-vote" }) };
  return {
    players,
    nameOf,
    isDead,
    card: me && cardOf(me, players, nameOf),
    log: withHunches(
      entriesOf(connection.log.value, players, nameOf),
      connection.log.value,
      nameOf,
    ),
    victory: view.victory,
    guesses: view.guesses,
    awards: view.awards,
    betScores: view.betScores,
    wolves: positionsOf(players.filter(({ role }) => role === "werewolf")),
    step: stepOf(view, players),
    prompt: promptOf(view),
    night: me?.night
      ? {
        ...me.night,
        isCovered: !isOnACall,
        learned: [
          ...missedLines(me.missed?.turn === view.turn ? me.missed : null),
          ...me.visions
            .filter(({ turn }) => turn === view.turn)
            .map(({ player, role }) => t.werewolf.is(nameOf(player), wordsOf(role).identity)),
        ],
        pack: me.pack,
        packMarks: me.packVotes,
        packRule: t.night.packRules.nobody,
        pick: (index, tile) => play({ type: "pick", index, tile }),
      }
      : null,
    introduction: introductionOf(view, room.settings),
    answer: (picks = []) => play(moveFor(me!, picks)),
    guess: me?.guess ?? null,
    sendGuess: move,
    ghostAction: isHost && view.step === "discussion" ? openVote : undefined,
    chats: chatsOf(view, isOnACall),
    isCompact: (me?.night?.tiles.length ?? 0) > ROOMY_UP_TO,
    wakesRolesInTurn: true,
    newsMs: 10_000,
    majorityOpensVote: room.settings.majorityOpensVote,
    voteRules: t.classic.voteRules,
    sheriffVotesTwice: false,
  };
}

const positionsOf = (players: Villager[]) => players.map(({ position }) => position);

function introductionOf({ introduction, cast }: ClassicView, settings: ClassicSettings) {
  const { packChat: onACall, hunch: hasHunch } = settings;
  return introduction && { ...introduction, cast, onACall, hasHunch, wolvesWinAtParity: true };
}

function stepOf(view: ClassicView, players: Villager[]): Step {
  const { step, turn, timer, answered, me } = view;
  const kind = KINDS[step];
  const phase = kind === "night" ? "night" : "day";
  const name = step === "reveal" ? t.werewolf.deal.when : t.classic.steps[step];
  const isShot = step === "shot";
  const isDated = step !== "reveal" && !isShot;
  const asked = players.filter(({ alive, role }) => isShot ? role === "hunter" : alive);
  const vote = step === "vote" ? me?.vote ?? null : null;
  return {
    id: view.promptId,
    kind,
    name: isDated ? t.werewolf.when(t.werewolf[phase](turn), name) : name,
    phase,
    turn,
    timer,
    call: isShot ? "shoot" : null,
    asked: positionsOf(asked),
    answered,
    ballots: [],
    tallies: [],
    extraVotes: [],
    tied: [],
    marks: vote === null ? {} : { [vote]: t.classic.yourVote },
  };
}

function promptOf({ step, promptId, me }: ClassicView): Prompt | null {
  if (!me || !(me.prompt || me.night)) return null;
  // A hunter can keep his shot while the steps go by, and keeps his selection with it.
  const isShot = me.prompt?.action === "shoot";
  return {
    key: isShot ? "shoot" : promptId,
    kind: isShot ? "choice" : KINDS[step],
    call: isShot ? "shoot" : null,
    targets: me.prompt?.targets ?? [],
    picks: 1,
    mayPass: me.prompt?.mayPass ?? false,
    answer: me.answered ? [me.vote] : null,
    wasVoided: me.isAnswerVoided,
  };
}

function moveFor(
  { prompt }: ClassicSecrets,
  [target = null]: Picks,
): WithoutPrompt<MoveOf<"classic">> {
  switch (prompt?.action) {
    case "confirm-role":
      return { type: "confirm-role" };
    case "discuss":
      return { type: "open-vote" };
    case "shoot":
      return target === null ? { type: "pass" } : { type: "shoot", target };
    default:
      return { type: "vote", target };
  }
}

function cardOf(me: ClassicSecrets, players: Villager[], nameOf: NameOf): RoleCard {
  const text = t.werewolf;
  const secrets = me.visions.map(({ player, role }) =>
    text.is(nameOf(player), wordsOf(role).identity)
  );
  if (me.pack.length > 0) {
    const mates = me.pack.filter((wolf) => wolf !== me.position);
    secrets.push(text.pack(mates.map((wolf) => text.ally(nameOf(wolf), players[wolf]!.alive))));
  }
  const { healingPotion, deathPotion } = t.roles.witch;
  if (me.potions) secrets.push(healingPotion(me.potions.heal), deathPotion(me.potions.poison));
  return { role: me.role, secrets: [...missedLines(me.missed), ...secrets] };
}
