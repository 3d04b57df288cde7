import { useGame } from "../../../room/useGame.ts";
import { useMood } from "../../../ui/mood.ts";
import type { GameModule } from "../../module.ts";
import { History } from "../news/History.tsx";
import { recordNames } from "../knowledge/villagers.ts";
import { CastPreview } from "../casting/Preview.tsx";
import { HollowRules } from "../casting/RuleBook.tsx";
import { HollowSettings, UNUSED_OPTIONS } from "./lobby.tsx";
import { useHollow } from "../knowledge/useWerewolf.ts";
import { Console } from "./console/Console.tsx";
import { Phone } from "./Phone.tsx";
import { Recap } from "./Recap.tsx";
import { areEyesOpen, useGameMaster } from "./useGameMaster.ts";
import { OwnRoles } from "./OwnRoles.tsx";
import { PrintButton } from "./Printing.tsx";
import { PHONE_LAG_MS } from "../../../room/useTelling.ts";
import { Held } from "../news/Held.tsx";
import { useHeldNews } from "../news/useHeldNews.ts";
import "../casting/casting.css";

export const game: GameModule = {
  Preview,
  Settings: HollowSettings,
  Rules: HollowRules,
  Screen,
  ...recordNames,
  History: () => <History game={useHollow()} />,
  Recap,
};

function Preview() {
  const { settings: { casting, ownRoles }, preview } = useGame<"game-master">();
  const cast = preview?.cast, dealt = casting === "custom" ? ownRoles : [];
  return (
    <CastPreview ownRoles={dealt} toldElsewhere={UNUSED_OPTIONS}>
      <OwnRoles />
      {cast && <PrintButton cast={cast} ownRoles={dealt} />}
    </CastPreview>
  );
}

function Screen() {
  const game = useGameMaster();
  const news = useHeldNews(game, PHONE_LAG_MS);
  return news.isTelling && !game.view.console ? <Held game={game} news={news} /> : <InPlay />;
}

function InPlay() {
  const { view, square, isOver, isDead } = useGameMaster();
  const moodInPlay = isDead ? "ghost" : areEyesOpen(view) ? "day" : square?.phase;
  useMood(isOver ? "day" : moodInPlay ?? "day");
  return view.console ? <Console /> : <Phone />;
}
