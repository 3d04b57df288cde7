import { useRoom } from "../../room/context.ts";
import type { GameModule } from "../module.ts";
import { Chapters } from "../parts/Chapters.tsx";
import { ChosenDecks } from "../parts/decks/ChosenDecks.tsx";
import { useHouseRules } from "../parts/useHouseRules.tsx";
import { Story } from "./Ending.tsx";
import { t } from "./messages/index.ts";
import { Screen } from "./Screen.tsx";
import "./impostor.css";

const TIMERS = ["lookSeconds", "clueSeconds", "voteSeconds", "guessSeconds"] as const;
const TURNS = ["look", "clue", "vote", "guess", "judge"];
const USUAL_SECONDS = [15, 30, 45, 60, 90, 120, 180];

function Summary() {
  const { words, impostors } = useHouseRules<"impostor">(false).settings;
  return <>{t.impostor.setup.summary(words, impostors)}</>;
}

function Setup() {
  const { room, isHost } = useRoom();
  const { toggle, number } = useHouseRules<"impostor">(isHost);
  const text = t.impostor.setup;
  return (
    <>
      {number("words", text.words, [1, 2, 3, 5, 7, 10])}
      {number("impostors", text.impostors, [1, 2])}
      {isHost && !room.onACall && toggle("onePhone", text.onePhone)}
      <ChosenDecks />
    </>
  );
}

function Settings({ editable }: { editable: boolean }) {
  const { toggle, number, timer } = useHouseRules<"impostor">(editable);
  const text = t.impostor.setup;
  return (
    <>
      {number("rounds", text.rounds, [1, 2, 3])}
      {toggle("introduction", text.introduction)}
      {toggle("givesHint", text.givesHint)}
      {TIMERS.map((name) => timer(name, text[name], USUAL_SECONDS))}
    </>
  );
}

export const game: GameModule<"impostor"> = {
  Summary,
  Setup,
  Settings,
  callHint: () => t.impostor.setup.callHint,
  Screen,
  publicTurn: ({ step, promptId, awaited, me }) =>
    TURNS.includes(step) && me !== null && awaited.includes(me.player) &&
    `${promptId}/${me.player}`,
  Rules: () => <Chapters chapters={t.impostor.rules} />,
  History: Story,
  nameOfPart: (part) => part === "impostor" ? t.impostor.card.impostor : t.impostor.insider,
};
