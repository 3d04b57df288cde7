import { useGame } from "../../../../room/useGame.ts";
import { Chapters } from "../../../parts/Chapters.tsx";
import { Cast } from "../../casting/Cast.tsx";
import { t } from "../../messages/index.ts";
import { Disclosure } from "../../casting/Disclosure.tsx";
import { Reference } from "../../casting/RuleBook.tsx";
import { MASTER_ONLY } from "./Settings.tsx";

export function UnmoderatedRules() {
  const { view, preview } = useGame<"millers-hollow">();
  const cast = view ? view.square.cast : preview?.cast;
  const text = t.unmoderatedSetup;
  return (
    <>
      <Chapters chapters={text.howToPlay} />
      {cast && (
        <>
          <h3>{t.werewolf.cast}</h3>
          <Cast cast={cast} explained />
        </>
      )}
      <div>
        <Disclosure title={text.beatsTitle}>
          <p class="note">{text.beatsHint}</p>
          <Chapters chapters={text.beats} />
        </Disclosure>
        <Disclosure title={text.onlineFormsTitle}>
          <Chapters chapters={text.onlineForms} />
        </Disclosure>
      </div>
      <Reference without={MASTER_ONLY} />
    </>
  );
}
