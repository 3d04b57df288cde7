import { h } from "preact";
import type { GameModule } from "../../module.ts";
import { History } from "../History.tsx";
import { Preview, Rules } from "./Rules.tsx";
import { Screen } from "./Screen.tsx";
import { Settings } from "./Settings.tsx";
import { useClassic } from "./useClassic.ts";

export const game: GameModule = {
  Preview,
  Settings,
  Screen,
  Rules,
  History: () => h(History, { game: useClassic() }),
};
