import { t } from "../../../messages/index.ts";
import { Finale } from "../Finale.tsx";
import { Guesses } from "../Guess.tsx";
import { PlayerGrid } from "../PlayerGrid.tsx";
import { History } from "./History.tsx";
import { useClassic } from "./useClassic.ts";
import { useStory } from "./useStory.ts";

export function Ending() {
  const { view: { victory, guesses }, players, nameOf } = useClassic();
  const wolves = players.filter(({ role }) => role === "werewolf").map(({ position }) => position);
  const winner = { text: t.hollow.winner, icon: "check", tone: "good" } as const;
  const summary = (
    <>
      <PlayerGrid
        players={players}
        noteOn={(at) => victory?.players.includes(at) ? [winner] : []}
      />
      <Guesses guesses={guesses} wolves={wolves} nameOf={nameOf} />
      <h2>{t.classic.history.title}</h2>
      <History />
    </>
  );
  return <Finale victory={victory} players={players} chapters={useStory()} summary={summary} />;
}
