import { t } from "../../../messages/index.ts";
import { PlayerGrid } from "../PlayerGrid.tsx";
import { Portrait } from "../Portrait.tsx";
import { LatestNews } from "./News.tsx";
import { answeredNote } from "./notes.ts";
import { Turn } from "./Turn.tsx";
import { type Classic, useClassic } from "./useClassic.ts";

/** For those of whom nothing is asked: the dead, latecomers, and all but a hunter who aims. */
export function Waiting() {
  const game = useClassic();
  const { view, players, isDead, isHost, play } = game;
  const openVote = { label: t.classic.discuss.open, run: () => play({ type: "open-vote" }) };
  const mayOpenVote = isDead && isHost && view.step === "discussion";
  return (
    <Turn {...headline(game)} main={mayOpenVote ? openVote : undefined}>
      {isDead && (
        <div class="panel banner">
          <Portrait of="ghost" size="medium" />
          <p>{t.werewolf.deadMayStillWin}</p>
        </div>
      )}
      <PlayerGrid players={players} noteOn={answeredNote(view)} />
      <LatestNews />
    </Turn>
  );
}

function headline({ me, isDead }: Classic) {
  if (!me) return { title: t.werewolf.watching, hint: t.werewolf.watchingHint };
  if (isDead) return { title: t.werewolf.youAreDead, hint: t.werewolf.deadHint };
  return { title: t.classic.shot.waitingTitle, hint: t.classic.shot.waitingHint };
}
