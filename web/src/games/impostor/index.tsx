import { useRoom } from "../../room/context.ts";
import type { GameModule } from "../module.ts";
import { Chapters } from "../parts/Chapters.tsx";
import { ChosenDecks } from "../parts/decks/ChosenDecks.tsx";
import { Decks } from "../parts/decks/Decks.tsx";
import { useHouseRules } from "../parts/useHouseRules.tsx";
import { Story } from "./Ending.tsx";
import { t } from "./messages/index.ts";
import { Screen } from "./Screen.tsx";
import "./impostor.css";

const TIMERS = ["lookSeconds", "clueSeconds", "voteSeconds", "guessSeconds"] as const;
const USUAL_SECONDS = [15, 30, 45, 60, 90, 120, 180];

function Preview() {
  const { isHost } = useRoom();
  const { settings, toggle } = useHouseRules<"impostor">(isHost);
  const text = t.impostor.setup;
  return (
    <>
      <p class="panel centred">{text.summary(settings.rounds)}</p>
      {isHost && toggle("onePhone", text.onePhone)}
      {isHost && toggle("typesClues", text.typesClues)}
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
      {toggle("givesHint", text.givesHint)}
      {TIMERS.map((name) => timer(name, text[name], USUAL_SECONDS))}
      <h3>{t.decks.title}</h3>
      <Decks editable={editable} />
    </>
  );
}

export const game: GameModule = {
  Preview,
  Settings,
  Screen,
  Rules: () => <Chapters chapters={t.impostor.rules} />,
  History: Story,
  nameOfPart: (part) => part === "impostor" ? t.impostor.card.impostor : t.impostor.insider,
};
