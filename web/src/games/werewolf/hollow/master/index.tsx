import { useMood } from "../../../../ui/mood.ts";
import type { GameModule } from "../../../module.ts";
import { History } from "../../History.tsx";
import { nameOfPart } from "../../model.ts";
import { CastPreview } from "../setup/Preview.tsx";
import { HollowRules } from "../setup/Rules.tsx";
import { HollowSettings } from "../setup/Settings.tsx";
import { useHollow } from "../useHollow.ts";
import { Console } from "./Console.tsx";
import { Phone } from "./Phone.tsx";
import { Recap } from "./Recap.tsx";
import { useGameMaster } from "./useGameMaster.ts";
import "../setup/setup.css";

export const game: GameModule = {
  Preview: () => <CastPreview />,
  Settings: HollowSettings,
  Rules: HollowRules,
  Screen,
  nameOfPart,
  History: () => <History game={useHollow()} />,
  Recap,
};

function Screen() {
  const { view, square, isOver, isDead } = useGameMaster();
  const moodInPlay = isDead ? "ghost" : square?.phase;
  useMood(isOver ? "day" : moodInPlay ?? "day");
  return view.console ? <Console /> : <Phone />;
}
