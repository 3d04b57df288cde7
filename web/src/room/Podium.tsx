import { t } from "../messages/index.ts";
import { Bunting } from "../ui/Bunting.tsx";
import { Button } from "../ui/Button.tsx";
import { Figure } from "../ui/Figure.tsx";
import { Fitted } from "../ui/Fitted.tsx";
import { Screen } from "../ui/Screen.tsx";
import { useWatching } from "../ui/useIsWide.ts";
import { useRoom } from "./context.ts";
import { Scoreboard } from "./Scoreboard.tsx";
import { usePlayers } from "./usePlayers.ts";
import { useScores } from "./useScores.ts";
import "./Podium.css";

/** On a TV, a crowd stands in one more row for each of these sizes that it exceeds. */
const CROWDS = [6, 16, 30];

/** The three best numbers of points, best first, each with those who have it. */
export function usePodium() {
  const scores = useScores();
  return [...new Set(scores.map(({ points }) => points))]
    .filter((points, step) => step < 3 && (points > 0 || step === 0))
    .map((points) => ({ points, seats: scores.filter((seat) => seat.points === points) }));
}

export function Podium() {
  const { players } = usePlayers();
  const steps = usePodium(), people = steps.flatMap(({ seats }) => seats).length;
  const rows = 1 + CROWDS.filter((size) => people > size).length;
  return (
    <ol
      class="podium"
      aria-label={t.room.podium.title}
      data-ties={people > steps.length}
      data-rows={rows}
    >
      {steps.map(({ points, seats }, step) => (
        <li
          key={points}
          data-place={step + 1}
          style={{ "--columns": Math.ceil(seats.length / rows) }}
        >
          <div class="podium-people">
            {seats.map((seat) => (
              <p key={seat.id}>
                <Figure
                  figure={seat.figure}
                  number={players.findIndex(({ id }) => id === seat.id) + 1}
                />
                <Fitted>{seat.name}</Fitted>
              </p>
            ))}
          </div>
          <p class="podium-step">
            <strong>{step + 1}</strong>
            {t.season.points(points)}
          </p>
        </li>
      ))}
    </ol>
  );
}

export function PodiumButton() {
  const { room, isHost, online, send } = useRoom();
  if (useScores().length === 0 || !isHost || !room.tools.includes("show-podium")) return null;
  return (
    <Button
      icon="trophy"
      disabled={!online}
      onClick={() => send({ type: "show-podium", isShown: true })}
    >
      {t.room.podium.show}
    </Button>
  );
}

/** The end of the evening, on a phone. */
export function PodiumScreen() {
  const { isHost, online, send } = useRoom();
  const text = t.room.podium;
  useWatching();
  const foot = isHost && (
    <Button
      disabled={!online}
      onClick={() => send({ type: "show-podium", isShown: false })}
    >
      {text.hide}
    </Button>
  );
  return (
    <Screen head={<Bunting />} foot={foot}>
      <h1 class="centred">{text.title}</h1>
      <Podium />
      <Scoreboard />
    </Screen>
  );
}
