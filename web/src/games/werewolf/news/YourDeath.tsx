import { Figure } from "../../../ui/Figure.tsx";
import { GRAVE } from "../../../ui/figures.ts";
import { Picture } from "../../../ui/Picture.tsx";
import { reportsIn } from "../knowledge/entries.ts";
import type { WerewolfGame } from "../knowledge/useWerewolf.ts";
import { t } from "../messages/index.ts";
import { Headline } from "./NewsScreen.tsx";
import "./YourDeath.css";

/** The player's own figure leaves its grave, and they are told what has become of them. */
export function YourDeath({ game: { players, log } }: { game: WerewolfGame }) {
  const { position, figure } = players.find(({ isMe }) => isMe)!;
  const deaths = reportsIn(log).flatMap((report) => report.deaths);
  const cause = deaths.filter(({ player }) => player === position).pop()?.cause ?? "night";
  const causes: Partial<Record<string, string>> = t.narrator.yourDeath;
  return (
    <>
      <div class="your-death-picture" data-colour={0}>
        <Picture class="your-grave" shapes={GRAVE} />
        <Figure figure={figure} number={position + 1} />
      </div>
      <Headline text={causes[cause] ?? t.narrator.yourDeath.other} />
      <p>{t.werewolf.news.youDied}</p>
    </>
  );
}
