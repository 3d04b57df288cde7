import { useRoom } from "../../../room/context.ts";
import { useMood } from "../../../ui/mood.ts";
import { UsualGreen } from "../../../ui/Screen.tsx";
import type { GameModule } from "../../module.ts";
import { lazy } from "../../../ui/Lazy.tsx";
import { Briefing, Summary } from "../casting/Summary.tsx";
import { Recap } from "../ending/Ending.tsx";
import { t } from "../messages/index.ts";
import { recordNames } from "../messages/roleWords.ts";
import { Held } from "../news/Held.tsx";
import { History } from "../news/History.tsx";
import { VillageTable } from "../village/VillageTable.tsx";
import { Console } from "./console/Console.tsx";
import { Covered } from "./console/Covered.tsx";
import { WithPackChat } from "./PackChat.tsx";
import { Phone } from "./Phone.tsx";
import { areEyesOpen, useGameMaster } from "./useGameMaster.ts";

export const game: GameModule<"game-master"> = {
  Summary,
  Briefing,
  Setup: lazy(async () => (await import("./lobby.tsx")).Setup),
  Settings: lazy(async () => (await import("./lobby.tsx")).Settings),
  Rules: lazy(async () => (await import("./lobby.tsx")).Rules),
  callHint: () => t.master.phone.callHint,
  Screen: () => (
    <WithPackChat>
      <Screen />
    </WithPackChat>
  ),
  publicTurn({ me, square, ballot, speaker }) {
    if (!me || !square || square.victory) return false;
    if (ballot) return !ballot.hasVoted && `poll ${ballot.poll}`;
    // Not a card that is yet to be seen: it may have changed in secret.
    return speaker === me.position && "speech";
  },
  ...recordNames,
  History: CoveredHistory,
  Recap: ReviewedRecap,
};

function Screen() {
  const game = useGameMaster();
  const ahead = useRoom().connection.ahead?.value;
  if (game.view.console) return <InPlay />;
  return (
    <UsualGreen.Provider value={<VillageTable game={game} />}>
      {ahead ? <Held ahead={ahead} /> : <InPlay />}
    </UsualGreen.Provider>
  );
}

function InPlay() {
  const { view, square, isOver, isDead } = useGameMaster();
  const moodInPlay = isDead ? "ghost" : areEyesOpen(view) ? "day" : square?.phase;
  useMood(isOver ? "day" : moodInPlay ?? "day");
  return view.console ? <Console /> : <Phone />;
}

/** The master's story has the secrets of the nights. */
function CoveredHistory() {
  const game = useGameMaster(), history = <History game={game} />;
  return game.view.console && !game.isOver ? <Covered>{history}</Covered> : history;
}

/** A past game, with the master's review. */
function ReviewedRecap() {
  const game = useGameMaster();
  const review = game.view.console?.review;
  return (
    <Recap game={game}>
      {review && (
        <section class="panel list review">
          <h2>{t.master.review.title}</h2>
          <strong>{t.master.review.stars(review.rating)}</strong>
          {review.comment && <p dir="auto">{review.comment}</p>}
        </section>
      )}
    </Recap>
  );
}
