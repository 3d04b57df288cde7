import type { TimedView } from "../../../protocol.gen.ts";
import { Figure } from "../../../ui/Figure.tsx";
import { SheetButton } from "../../../ui/SheetButton.tsx";
import { useIsWide } from "../../../ui/useIsWide.ts";
import { Portrait } from "../art/Portrait.tsx";
import type { Speech } from "../knowledge/entries.ts";
import type { WerewolfGame } from "../knowledge/useWerewolf.ts";
import { t, wordsFor } from "../messages/index.ts";
import { wordsOf } from "../messages/roleWords.ts";
import { ByABot } from "../knowledge/ByABot.tsx";
import { type Claim, claimsIn, liarsOf, saidOn, speechesIn } from "./speech.ts";
import "../news/History.css";
import "./Talk.css";

const LATEST_ON_A_LAPTOP = 4;

/** What has just been said, and the way to all that was said before. */
export function Talk({ game }: { game: WerewolfGame & { view: TimedView } }) {
  const { view: { step, square }, log } = game;
  const today = step.beats ? [] : saidOn(square.turn, log);
  const isSilent = speechesIn(log).length === 0;
  return (
    <div class="talk" data-silent={isSilent}>
      <Speeches game={game} speeches={today.slice(useIsWide() ? -LATEST_ON_A_LAPTOP : -1)} />
      {!isSilent && (
        <SheetButton title={t.talk.board} icon="book">
          <Claims game={game} claims={claimsIn(log)} />
          <EveryDay game={game} />
        </SheetButton>
      )}
    </div>
  );
}

export function Speeches({ game, speeches }: { game: WerewolfGame; speeches: Speech[] }) {
  const all = speechesIn(game.log);
  return (
    <div class="speeches" role="log" aria-label={t.talk.label}>
      {speeches.map((speech) => {
        const { name, figure, position, isMe } = game.players[speech.speaker]!;
        return (
          <div key={all.indexOf(speech)} class="speech" data-mine={isMe}>
            <Figure figure={figure} number={position + 1} />
            <p>
              <span class="speaker">
                <bdi>{name}</bdi>
                {speech.isByABot && <ByABot />}
              </span>{" "}
              {speech.text}
            </p>
          </div>
        );
      })}
    </div>
  );
}

function EveryDay({ game }: { game: WerewolfGame }) {
  const turns = [...new Set(speechesIn(game.log).map(({ turn }) => turn))].reverse();
  return (
    <>
      {turns.map((turn) => (
        <section key={turn} class="story">
          <h3>{t.werewolf.day(turn)}</h3>
          <Speeches game={game} speeches={saidOn(turn, game.log)} />
        </section>
      ))}
    </>
  );
}

/** Who has claimed what. */
export function Claims({ game, claims }: { game: WerewolfGame; claims: Claim[] }) {
  const { players, nameOf } = game, text = t.talk;
  if (claims.length === 0) return <p class="note">{text.noClaims}</p>;
  return (
    <ul class="claims" aria-label={text.claimsLabel}>
      {claims.map(({ speaker, role, reports }) => {
        const { name, alive, role: shown } = players[speaker]!;
        const findings = reports.map(({ power, player, foundWolf }) =>
          wordsFor(`report:${power!}`)!.short(nameOf(player!), foundWolf === true)
        );
        return (
          <li key={speaker} class="row" data-alive={alive}>
            <Portrait of={role} size="small" />
            <p class="grow">
              <strong>{text.claimedBy(name, wordsOf(role).name)}</strong>
              {shown && !alive && <span>{t.werewolf.was(name, wordsOf(shown).identity)}</span>}
              {findings.length > 0 && <span>{findings.join(" · ")}</span>}
            </p>
          </li>
        );
      })}
    </ul>
  );
}

/** At the ending: every false claim and report. */
export function Lies({ game }: { game: WerewolfGame }) {
  const liars = liarsOf(game), text = t.talk;
  if (claimsIn(game.log).length === 0) return null;
  return (
    <section class="panel story">
      <h2>{text.lies}</h2>
      {liars.length === 0 && <p>{text.noLies}</p>}
      {liars.map(({ position, intro, lies }) => (
        <div key={position}>
          <p>{intro}</p>
          {lies.map((lie) => <p key={lie} class="secret">{t.werewolf.quoted(lie)}</p>)}
        </div>
      ))}
    </section>
  );
}
