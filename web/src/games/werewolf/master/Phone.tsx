import { lastOf } from "../../../lists.ts";
import type { BallotPaper, Square } from "../../../protocol.gen.ts";
import { useRoom } from "../../../room/context.ts";
import { ActionButton } from "../../parts/Action.tsx";
import { useBallot } from "../../parts/useBallot.ts";
import { Ending } from "../ending/Ending.tsx";
import { useGuess } from "../ending/Guess.tsx";
import { reportsIn, timeOf } from "../knowledge/entries.ts";
import { t, wordsFor } from "../messages/index.ts";
import { firstTimeLine } from "../news/firstTimeLine.ts";
import { LatestNews } from "../news/LatestNews.tsx";
import { YourDeath } from "../news/YourDeath.tsx";
import { MyCard } from "../village/MyCard.tsx";
import { VillageScene } from "../village/Village.tsx";
import { VillageTable } from "../village/VillageTable.tsx";
import { marksOf } from "./marks.ts";
import { PackChatButton } from "./PackChat.tsx";
import { areEyesOpen, useGameMaster, whenIn } from "./useGameMaster.ts";

/** A player's phone. In one room, outside the cover of the card, nothing on it depends on the role. */
export function Phone() {
  const game = useGameMaster();
  const { view, square, isOver, isDead } = game;
  if (isOver) return <Ending game={game} />;
  if (!square) return <Dealing />;
  if (view.ballot) return <Voting key={view.ballot.poll} square={square} paper={view.ballot} />;
  if (isDead) return <Ghost square={square} />;
  return view.me && !view.hasSeenCard ? <NewCard square={square} /> : <Watching square={square} />;
}

function Dealing() {
  const game = useGameMaster();
  const text = t.master.phone;
  return (
    <VillageScene
      when={t.master.deal.when}
      title={text.dealing}
      hint={text.dealingHint}
      green={<VillageTable game={game} marks={marksOf(game.view)} />}
    />
  );
}

function NewCard({ square }: { square: Square }) {
  const game = useGameMaster();
  const { title, confirm } = t.werewolf.deal;
  const main = { label: confirm, run: () => game.move({ type: "see-card" }) };
  return (
    <VillageScene
      when={whenIn(game.view, square)}
      title={title}
      hint={t.master.phone.lookHint}
      timer={game.view.timer ?? undefined}
      main={main}
    >
      <MyCard game={game} look="card" />
    </VillageScene>
  );
}

function Watching({ square }: { square: Square }) {
  const game = useGameMaster();
  const text = t.master.phone;
  const { publicCall, timer, speaker } = game.view, { onACall } = useRoom().room;
  const when = whenIn(game.view, square);
  const eyesOpen = {
    title: publicCall ? wordsFor(`call:${publicCall}`).title : t.werewolf.deal.waiting,
    hint: t.werewolf.tv.dayHint,
  };
  const heading = game.card
    ? square.phase === "night" && areEyesOpen(game.view)
      ? eyesOpen
      : square.phase === "day"
      ? { title: t.timed.discussion.title, hint: text.dayHint }
      : { title: text.night, hint: onACall ? text.nightOnACall : text.nightHint }
    : { title: t.werewolf.watching, hint: t.werewolf.watchingHint };
  const card = game.card && (
    <>
      <PackChatButton />
      <MyCard game={game} look="button" />
    </>
  );
  return (
    <VillageScene
      when={when}
      {...heading}
      {...speaker !== null &&
        { title: t.master.trial.hasTheFloor(game.nameOf(speaker)), hint: t.trials.listen }}
      timer={timer ?? undefined}
      green={<VillageTable game={game} marks={marksOf(game.view)} />}
      foot={card}
    >
      {game.view.isPollVoided && (
        <p class="panel caution" role="alert">{t.timed.ballot.pollVoided}</p>
      )}
      <LatestNews game={game} />
    </VillageScene>
  );
}

function Ghost({ square }: { square: Square }) {
  const game = useGameMaster();
  const { picking, hint } = useGuess(game, game.view.guess, game.move);
  const latest = lastOf(reportsIn(game.log).filter(({ deaths }) => deaths.length > 0));
  const hasJustDied = latest?.deaths.some(({ player }) => game.players[player]?.isMe);
  return (
    <VillageScene
      when={timeOf(square)}
      title={t.werewolf.youAreDead}
      hint={hint}
      green={<VillageTable game={game} marks={marksOf(game.view)} picking={picking} />}
      timer={game.view.timer ?? undefined}
      beside={<MyCard game={game} look="button" />}
    >
      {hasJustDied && (
        <div class="spotlight">
          <YourDeath game={game} />
        </div>
      )}
      <LatestNews game={game} />
    </VillageScene>
  );
}

function Voting({ square, paper }: { square: Square; paper: BallotPaper }) {
  const game = useGameMaster();
  const { selection, main, abstain } = useBallot({
    candidates: paper.candidates,
    vote: paper.hasVoted ? paper.candidate : undefined,
    nameOf: game.nameOf,
    send: (candidate) => game.move({ type: "cast-ballot", poll: paper.poll, candidate }),
  });
  const isTrial = game.view.accused.length > 0;
  const foot = (
    <div class="row">
      <MyCard game={game} look="button" />
      <ActionButton
        action={isTrial ? { ...abstain, label: t.trials.spare } : abstain}
        look="plain"
      />
    </div>
  );
  return (
    <VillageScene
      when={whenIn(game.view, square)}
      title={wordsFor(`call:${paper.call}`).title}
      hint={paper.hasVoted
        ? t.master.phone.mayChange
        : isTrial
        ? t.trials.voteHint
        : firstTimeLine({ kind: "ballot", call: paper.call }, game.log)}
      green={<VillageTable game={game} marks={marksOf(game.view)} picking={selection} />}
      timer={game.view.timer ?? undefined}
      main={main}
      foot={foot}
    />
  );
}
