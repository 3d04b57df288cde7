import type { ComponentChildren } from "preact";
import { t } from "../../../messages/index.ts";
import type { Role } from "../../../protocol.gen.ts";
import { Finale, resultOf, Winners } from "../Finale.tsx";
import { Guesses } from "../Guess.tsx";
import { History } from "./History.tsx";
import { useHollow } from "./useHollow.ts";
import { useStory } from "./useStory.ts";
import { VillageGrid } from "./VillageGrid.tsx";

const BORN_WOLVES: (Role | null)[] = [
  "werewolf",
  "big-bad-wolf",
  "vile-father-of-wolves",
  "white-werewolf",
];

export function Ending({ children }: { children?: ComponentChildren }) {
  const { square, players } = useHollow();
  const victory = square?.victory ?? null;
  return (
    <Finale victory={victory} players={players} chapters={useStory()} summary={<Summary />}>
      {children}
    </Finale>
  );
}

/** A past game on one page. The children come after the winners. */
export function Recap({ children }: { children?: ComponentChildren }) {
  const { square, players } = useHollow();
  const { title, reason } = resultOf(square?.victory);
  return (
    <>
      <div class="centred">
        <h2>{title}</h2>
        <p class="note">{reason}</p>
      </div>
      <Winners victory={square?.victory ?? null} players={players} />
      {children}
      <Summary />
    </>
  );
}

function Summary() {
  const { players, events, guesses, nameOf } = useHollow();
  const born = players.filter(({ role }) => BORN_WOLVES.includes(role));
  const made = events.flatMap((event) => {
    if (event.type !== "outcome") return [];
    const sided = event.call === "choose-side" && event.side === "werewolves";
    return sided ? event.actors : event.turned;
  });
  const wolves = [...born.map(({ position }) => position), ...made];
  return (
    <>
      <VillageGrid />
      <Guesses guesses={guesses} wolves={wolves} nameOf={nameOf} />
      <h2>{t.hollow.story}</h2>
      <History />
    </>
  );
}
