import { t } from "../../../../messages/index.ts";
import type { BallotPaper, Square } from "../../../../protocol.gen.ts";
import { Button } from "../../../../ui/Button.tsx";
import { GhostBanner, useGuess } from "../../Guess.tsx";
import { Scene } from "../../Scene.tsx";
import { useChoice } from "../../useChoice.ts";
import { Ending } from "../Ending.tsx";
import { LatestNews } from "../LatestNews.tsx";
import { MyCard } from "../MyCard.tsx";
import { timeOf } from "../useHollow.ts";
import { VillageGrid } from "../VillageGrid.tsx";
import { useMastered } from "./useMastered.ts";

/** A player's phone. Outside the cover of the card, nothing on it depends on the role. */
export function Phone() {
  const { view, square, me, isOver, isDead } = useMastered();
  if (isOver) return <Ending />;
  if (!square) return <Dealing />;
  if (view.ballot) return <Voting key={view.ballot.poll} square={square} paper={view.ballot} />;
  if (isDead) return <Ghost square={square} />;
  return me && !view.hasSeenCard ? <NewCard /> : <Watching square={square} />;
}

function Dealing() {
  const text = t.master.phone;
  return (
    <Scene when={t.master.deal.when} title={text.dealing} hint={text.dealingHint}>
      <VillageGrid />
    </Scene>
  );
}

function NewCard() {
  const { online, move } = useMastered();
  const text = t.master.phone;
  const foot = (
    <Button look="primary" disabled={!online} onClick={() => move({ type: "see-card" })}>
      {text.looked}
    </Button>
  );
  return (
    <Scene when={t.master.deal.when} title={text.look} hint={text.lookHint} foot={foot}>
      <MyCard cover="card" />
    </Scene>
  );
}

function Watching({ square }: { square: Square }) {
  const { me } = useMastered();
  const text = t.master.phone;
  let heading = { title: text[square.phase], hint: text[`${square.phase}Hint`] };
  if (!me) heading = { title: t.werewolf.watching, hint: t.werewolf.watchingHint };
  return (
    <Scene when={timeOf(square)} {...heading} foot={me && <MyCard cover="button" />}>
      <LatestNews />
      <VillageGrid />
    </Scene>
  );
}

function Ghost({ square }: { square: Square }) {
  const { view, players, online, move } = useMastered();
  const { choice, main } = useGuess(players, view.guess, move);
  const foot = (
    <div class="row">
      <MyCard cover="button" />
      {main && (
        <Button look="primary" disabled={!main.run || !online} onClick={main.run}>
          {main.label}
        </Button>
      )}
    </div>
  );
  return (
    <Scene
      when={timeOf(square)}
      title={t.werewolf.youAreDead}
      hint={t.werewolf.deadHint}
      foot={foot}
    >
      <GhostBanner mayGuess={Boolean(choice)} />
      <VillageGrid choice={choice} />
      <LatestNews />
    </Scene>
  );
}

function Voting({ square, paper }: { square: Square; paper: BallotPaper }) {
  const { online, nameOf, move } = useMastered();
  const choice = useChoice(paper.candidates);
  const { selected } = choice;
  const text = t.master.phone;

  async function cast(candidate: number | null) {
    if (await move({ type: "cast-ballot", poll: paper.poll, candidate })) choice.clear();
  }

  function label() {
    if (selected !== null) return text.vote(nameOf(selected));
    if (!paper.hasVoted) return text.pick;
    return paper.candidate === null ? text.abstained : text.voted(nameOf(paper.candidate));
  }

  const foot = (
    <>
      <Button look="primary" disabled={!online || selected === null} onClick={() => cast(selected)}>
        {label()}
      </Button>
      <div class="row">
        <MyCard cover="button" />
        <Button disabled={!online} onClick={() => cast(null)}>{text.abstain}</Button>
      </div>
    </>
  );
  const { title } = t.master.calls[paper.call];
  return (
    <Scene when={timeOf(square)} title={title} hint={text.ballotHint} foot={foot}>
      <VillageGrid choice={choice} />
    </Scene>
  );
}
