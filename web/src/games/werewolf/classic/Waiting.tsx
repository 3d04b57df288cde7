import { t } from "../../../messages/index.ts";
import { Button } from "../../../ui/Button.tsx";
import { GhostBanner, useGuess } from "../Guess.tsx";
import { PlayerGrid } from "../PlayerGrid.tsx";
import { LatestNews } from "./News.tsx";
import { answeredNote } from "./notes.ts";
import { Turn } from "./Turn.tsx";
import { useClassic } from "./useClassic.ts";

/** For latecomers, and for all but a hunter who aims. */
export function Waiting() {
  const { view, me, players } = useClassic();
  const headline = me
    ? { title: t.classic.shot.waitingTitle, hint: t.classic.shot.waitingHint }
    : { title: t.werewolf.watching, hint: t.werewolf.watchingHint };
  return (
    <Turn {...headline}>
      <PlayerGrid players={players} noteOn={answeredNote(view)} />
      <LatestNews />
    </Turn>
  );
}

/** A dead player follows the game, and guesses at the wolves unless all roles are shown. */
export function Ghost() {
  const { view, me, players, isHost, online, play, move } = useClassic();
  const { choice, main } = useGuess(players, me!.guess, move);
  return (
    <Turn title={t.werewolf.youAreDead} hint={t.werewolf.deadHint} main={main}>
      {isHost && view.step === "discussion" && (
        <Button
          disabled={!online}
          onClick={() => play({ type: "open-vote" })}
        >
          {t.classic.discuss.open}
        </Button>
      )}
      <GhostBanner mayGuess={Boolean(choice)} />
      <PlayerGrid players={players} choice={choice} noteOn={answeredNote(view)} />
      <LatestNews />
    </Turn>
  );
}
