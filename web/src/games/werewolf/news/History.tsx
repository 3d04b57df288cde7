import { Tally } from "../../parts/Tally.tsx";
import { type Entry, type NameOf, sentencesOf } from "../knowledge/entries.ts";
import type { WerewolfGame } from "../knowledge/useWerewolf.ts";
import { t } from "../messages/index.ts";
import { ByABot } from "../knowledge/ByABot.tsx";
import "./History.css";

/** The game night by night, with the secrets for whoever has been sent them. */
export function History({ game: { log, nameOf } }: { game: WerewolfGame }) {
  return (
    <div class="story">
      {log.length > 0 ? log.map((entry) => tell(entry, nameOf)) : <p>{t.story.noHistory}</p>}
    </div>
  );
}

function tell(entry: Entry, nameOf: NameOf) {
  switch (entry.type) {
    case "heading":
      return <h3>{entry.text}</h3>;
    case "remark":
      return <p>{entry.text}</p>;
    case "secret":
      return <p class="secret">{entry.lines.join(" ")}</p>;
    case "speech":
      return (
        <p>
          {entry.isByABot && <ByABot />} {t.talk.said(nameOf(entry.speaker), entry.text)}
        </p>
      );
    case "lie":
      return <p class="secret">{t.talk.wasALie}</p>;
    case "report":
      return (
        <>
          {entry.occasion === "dawn" && <h3>{t.werewolf.day(entry.turn)}</h3>}
          {entry.tally && <Tally {...entry.tally} />}
          <p>{sentencesOf(entry, nameOf).join(" ")}</p>
        </>
      );
  }
}
