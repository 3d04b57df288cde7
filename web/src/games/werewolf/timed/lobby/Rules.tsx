import { useGame } from "../../../../room/useGame.ts";
import { Chapters } from "../../../parts/Chapters.tsx";
import { Cast } from "../../casting/Cast.tsx";
import { Disclosure } from "../../../../ui/Disclosure.tsx";
import { Reference } from "../../casting/RuleBook.tsx";
import { t } from "./messages/index.ts";
import type { TimedName } from "../useTimed.ts";
import { MASTER_ONLY } from "./Settings.tsx";

export function Rules() {
  const { room, settings, view, preview } = useGame<TimedName>();
  const cast = view ? view.square.cast : preview?.cast, isClassic = room.game === "classic";
  const text = t.timedLobby;
  const [idea, calledNight] = t.casting.howToPlay, [night, ...day] = text.howToPlay;
  const opening = isClassic ? t.classic.rules : [idea!];
  return (
    <>
      <Chapters
        chapters={[...opening, settings.night === "called" ? calledNight! : night!, ...day]}
      />
      {cast && (
        <>
          <h3>{t.werewolf.cast}</h3>
          <Cast cast={cast} explained />
        </>
      )}
      {!isClassic && (
        <>
          <div>
            <Disclosure title={text.beatsTitle}>
              <p class="note">{text.beatsHint}</p>
              <Chapters chapters={t.night.beats} />
            </Disclosure>
            <Disclosure title={text.onlineFormsTitle}>
              <Chapters chapters={text.onlineForms} />
            </Disclosure>
          </div>
          <Reference without={MASTER_ONLY} />
        </>
      )}
    </>
  );
}
