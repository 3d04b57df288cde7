import { type Mood, useMood } from "../../../../ui/mood.ts";
import { Console } from "./Console.tsx";
import { Phone } from "./Phone.tsx";
import { useMastered } from "./useMastered.ts";

export function Screen() {
  const game = useMastered();
  useMood(moodOf(game));
  return game.view.console ? <Console /> : <Phone />;
}

function moodOf({ square, isOver, isDead }: ReturnType<typeof useMastered>): Mood {
  if (isOver) return "day";
  return isDead ? "ghost" : square?.phase ?? "day";
}
