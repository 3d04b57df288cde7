import { type Mood, useMood } from "../../../../ui/mood.ts";
import { Console } from "./Console.tsx";
import { Phone } from "./Phone.tsx";
import { useGameMaster } from "./useGameMaster.ts";

export function Screen() {
  const game = useGameMaster();
  useMood(moodOf(game));
  return game.view.console ? <Console /> : <Phone />;
}

function moodOf({ square, isOver, isDead }: ReturnType<typeof useGameMaster>): Mood {
  if (isOver) return "day";
  return isDead ? "ghost" : square?.phase ?? "day";
}
