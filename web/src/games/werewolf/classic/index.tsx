import type { GameModule } from "../../module.ts";
import { History } from "../History.tsx";
import { TimedScreen } from "../timed/TimedScreen.tsx";
import { Night } from "./Night.tsx";
import { Preview, Rules } from "./Rules.tsx";
import { Settings } from "./Settings.tsx";
import { useClassic } from "./useClassic.ts";
import { Vision } from "./Vision.tsx";

export const game: GameModule = {
  Preview,
  Settings,
  Screen() {
    const game = useClassic();
    return (
      <>
        <TimedScreen game={game} secretStep={<Night game={game} />} />
        <Vision game={game} />
      </>
    );
  },
  Rules,
  History: () => <History game={useClassic()} />,
};
