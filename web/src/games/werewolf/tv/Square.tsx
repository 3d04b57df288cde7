import { lastOf } from "../../../lists.ts";
import { useRoom } from "../../../room/context.ts";
import { Countdown } from "../../../room/Countdown.tsx";
import { Confetti, type Hour, useHour } from "../../../tv/Scenery.tsx";
import { Shrunk } from "../../../tv/Shrunk.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Figure } from "../../../ui/Figure.tsx";
import { Table } from "../../../ui/Table.tsx";
import { Tally } from "../../parts/Tally.tsx";
import { LineUp, Portrait } from "../art/Portrait.tsx";
import { Awards } from "../ending/Awards.tsx";
import { resultOf } from "../ending/story.ts";
import type { NameOf } from "../knowledge/entries.ts";
import type { WerewolfGame } from "../knowledge/useWerewolf.ts";
import { t } from "../messages/index.ts";
import { RolesInPlay } from "../village/RolesInPlay.tsx";
import { type Marks, tilesOf } from "../village/tiles.tsx";
import { Debate } from "./Debate.tsx";
import type { Situation, Tableau } from "./situation.ts";
import { StoryPage } from "./Story.tsx";
import { useShow } from "./useShow.ts";
import "./Square.css";

const LONG_TITLE = 34;
const MOST_BARS = 3;

/** Every variant of Werewolf on the shared screen: the news in the sky, the players on the green. */
export function Square({ game, situation }: { game: WerewolfGame; situation: Situation }) {
  const isOver = useRoom().room.over;
  const { news, honour, story, speeches, isSpeechTold, timer, skip } = useShow(game, situation);
  const { current, players } = news, { victory, nameOf } = game;
  const hasEnded = isOver && !news.isTelling;

  const hourOfVictory: Hour = victory?.by === "werewolves" ? "night" : "day";
  const afterwards = story ? story.chapter.time : hourOfVictory;
  useHour(news.isTelling ? current?.hour ?? "day" : isOver ? afterwards : situation.hour);

  const inTheSpotlight = current?.kills ?? current?.unmasks ?? honour?.hero?.position ??
    (isSpeechTold ? lastOf(speeches)?.speaker : undefined);
  const marks: Marks = news.isTelling
    ? { totals: current?.totals, ...current?.marks }
    : isOver
    ? { winners: victory?.players }
    : situation.marks ?? {};

  function sky() {
    if (news.isTelling) return current && <Billboard {...current} nameOf={nameOf} />;
    if (honour) return <Billboard {...honour} nameOf={nameOf} />;
    if (story) return <StoryPage {...story} />;
    if (isOver) return <Result game={game} />;
    // In a vote, the bars take the sky back once the last bot has had its say.
    const isDebate = situation.isVote || situation.hero ? isSpeechTold : speeches.length > 0;
    if (isDebate) return <Debate game={game} situation={situation} speeches={speeches} />;
    return <Billboard {...situation} nameOf={nameOf} />;
  }

  return (
    <div
      class="tv-square"
      data-crowded={players.length > 20}
      data-spotlight={!news.isTelling && !isOver && situation.hero !== undefined}
    >
      {hasEnded && victory && <Confetti />}
      <div class="tv-sky" data-wide={hasEnded}>
        <Shrunk>{sky()}</Shrunk>
      </div>
      {timer && <Countdown timer={timer} />}
      {!hasEnded && <RolesInPlay square={game.square} players={players} />}
      <Table
        label={t.parts.players}
        tiles={tilesOf(
          players,
          inTheSpotlight === undefined ? marks : { ...marks, lit: [inTheSpotlight] },
        )}
        goesRound={marks.goesRound}
        fills
      />
      {skip && (
        <div class="tv-controls tv-skip">
          <Button onClick={skip}>{t.narrator.skip}</Button>
        </div>
      )}
    </div>
  );
}

function Billboard(props: Tableau & { nameOf: NameOf }) {
  const { when, title, hint, card, lineUp, hero, explanation, totals, nameOf } = props;
  const bars = totals?.slice(0, MOST_BARS) ?? [];
  return (
    <div class="tv-billboard">
      {card && (
        <div key={card + title} class="tv-playing-card">
          <Portrait of={card} size="large" />
        </div>
      )}
      {hero && <Figure key={when} figure={hero.figure} number={hero.position + 1} />}
      <div class="tv-middle">
        {lineUp && <LineUp of={lineUp} />}
        {when && <p class="eyebrow">{when}</p>}
        <h1 key={title} data-long={title.length > LONG_TITLE}>
          <bdi>{title}</bdi>
        </h1>
        {explanation && bars.length === 0 && <p class="tv-explanation">{explanation}</p>}
        {hint && <p class="tv-hint">{hint}</p>}
        {bars.length > 0 && <Tally ballots={[]} totals={bars} nameOf={nameOf} />}
      </div>
    </div>
  );
}

/** What stays up once the show is over. */
function Result({ game }: { game: WerewolfGame }) {
  const { title, reason } = resultOf(game);
  return (
    <div class="tv-middle tv-result">
      <h1>{title}</h1>
      <p>{reason}</p>
      <Awards game={game} />
    </div>
  );
}
