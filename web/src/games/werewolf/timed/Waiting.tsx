import { useSignal } from "@preact/signals";
import { useRoom } from "../../../room/context.ts";
import { Segments } from "../../../ui/fields.tsx";
import { useGuess } from "../ending/Guess.tsx";
import { t } from "../messages/index.ts";
import { LatestNews } from "../news/LatestNews.tsx";
import { Talk } from "../talk/Talk.tsx";
import { Turn } from "./Turn.tsx";
import type { TimedGame } from "./useTimed.ts";
import { happening } from "./wording.ts";

/** For all who are not asked. */
export function Waiting({ game }: { game: TimedGame }) {
  const { room, isHost, send } = useRoom();
  const onlyBotsLive = game.players.every(({ alive, isBot }) => isBot || !alive);
  const main = isHost && onlyBotsLive && room.tools.includes("skip-to-the-end")
    ? {
      label: t.story.skipToTheEnd,
      run: () => send({ type: "skip-to-the-end", match: room.match!, step: room.step! }),
    }
    : undefined;
  const ghost = useGhostsTasks(game);
  // The dead listen to a trial like everybody else.
  const task = game.isDead && !game.step.floor ? ghost : headline(game);
  return (
    <Turn game={game} {...task} main={main}>
      <Talk game={game} />
      {!game.isDead && <LatestNews game={game} />}
    </Turn>
  );
}

/** The dead predict the day's vote, and name the wolves unless they see all roles. */
function useGhostsTasks(game: TimedGame) {
  const { guess = null, prediction } = game.view.me ?? {}, text = t.story.guess;
  const wolves = useGuess(game, guess, game.move), chosen = useSignal<"vote" | "wolves">("vote");
  const title = t.werewolf.youAreDead;
  const task = prediction && guess && (
    <div class="scene-hint">
      <Segments
        label={text.task}
        value={chosen.value}
        options={["vote", "wolves"] as const}
        describe={(name) => text.tasks[name]}
        onChange={(name) => chosen.value = name}
      />
    </div>
  );
  if (!prediction || (guess && chosen.value === "wolves")) return { title, task, ...wolves };

  const predict = (player: number | null) => game.move({ type: "predict-vote", player });
  const saysNobody = prediction.isMade && prediction.player === null;
  return {
    title,
    task,
    hint: text.voteHint,
    picking: {
      targets: game.players.filter(({ alive }) => alive).map(({ position }) => position),
      selected: prediction.player === null ? [] : [prediction.player],
      tap: predict,
    },
    second: saysNobody
      ? { label: text.nobodyPicked }
      : { label: text.nobody, run: () => predict(null) },
  };
}

function headline(game: TimedGame) {
  const text = t.werewolf, now = happening(game);
  if (game.step.floor) return { title: now, hint: t.trials.listen };
  if (game.step.kind === "choice") return { title: now, hint: t.timed.waitingHint };
  if (!game.card) return { title: text.watching, hint: `${now} ${text.watchingHint}` };
  // A call that ends with its answer leaves no time to read the finding.
  if (game.step.called) return { title: text.tv.night, hint: `${now} ${t.night.news.kept}` };
  return { title: t.timed.ballot.noVote, hint: now };
}
