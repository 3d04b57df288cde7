import type { Line } from "../../../tv/narration.ts";
import type { Speech } from "../knowledge/entries.ts";
import type { WerewolfGame } from "../knowledge/useWerewolf.ts";
import { t } from "../messages/index.ts";
import { claimsIn, speechesIn } from "../talk/speech.ts";
import { Claims, Speeches } from "../talk/Talk.tsx";
import type { Situation } from "./situation.ts";
import "./Debate.css";

const MOST_SPEECHES = 2;
const MOST_CLAIMS = 3;
const MOST_REPORTS = 2;

export interface SpeechLine extends Line {
  speech: Speech;
}

/** The narrator lends the bots a voice. People have their own. */
export function speechLines(speeches: Speech[], { players, log }: WerewolfGame): SpeechLine[] {
  const all = speechesIn(log);
  return speeches.map((speech) => {
    const { name } = players[speech.speaker]!;
    const key = `speech/${all.indexOf(speech)}`, text = t.talk.said(name, speech.text);
    return { key, text, speech, isShown: true, isSilent: !speech.isByABot };
  });
}

interface DebateProps {
  game: WerewolfGame;
  situation: Situation;
  /** Those that have been told so far. */
  speeches: Speech[];
}

/** The latest statements, beside the claims that matter most. */
export function Debate({ game, situation: { when, title, hint }, speeches }: DebateProps) {
  const soFar = game.log.slice(0, game.log.indexOf(speeches[speeches.length - 1]!) + 1);
  const claims = claimsIn(soFar)
    .filter(({ speaker, role }) => game.players[speaker]!.alive && role !== "villager")
    .sort((a, b) => b.reports.length - a.reports.length)
    .slice(0, MOST_CLAIMS)
    .map((claim) => ({ ...claim, reports: claim.reports.slice(-MOST_REPORTS) }));
  return (
    <div class="tv-debate">
      <h1>{[when, title, hint].filter(Boolean).join(" · ")}</h1>
      {claims.length > 0 && <Claims game={game} claims={claims} />}
      <Speeches game={game} speeches={speeches.slice(-MOST_SPEECHES)} />
    </div>
  );
}
