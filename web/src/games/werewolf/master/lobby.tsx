import { useGame } from "../../../room/useGame.ts";
import { Chapters } from "../../parts/Chapters.tsx";
import { Casting } from "../casting/Casting.tsx";
import { ChangedRules, OptionFields } from "../casting/Options.tsx";
import { CastPreview } from "../casting/Preview.tsx";
import { Reference } from "../casting/RuleBook.tsx";
import { t } from "../messages/index.ts";
import { OwnRoles } from "./OwnRoles.tsx";
import { PrintButton } from "./Printing.tsx";

/** The master counts the votes when they are in, so no clock does. */
const UNUSED_OPTIONS = ["voteSeconds"];

export function Settings({ editable }: { editable: boolean }) {
  if (!editable) {
    return <ChangedRules otherwise={t.casting.usualRules} without={UNUSED_OPTIONS} />;
  }
  return (
    <>
      <section class="stack">
        <h3>{t.werewolf.cast}</h3>
        <Casting />
      </section>
      <OptionFields without={UNUSED_OPTIONS} />
    </>
  );
}

export function Preview() {
  const { settings: { casting, ownRoles }, preview } = useGame<"game-master">();
  const cast = preview?.cast, dealt = casting === "custom" ? ownRoles : [];
  return (
    <CastPreview ownRoles={dealt} toldElsewhere={UNUSED_OPTIONS}>
      <OwnRoles />
      {cast && <PrintButton cast={cast} ownRoles={dealt} />}
    </CastPreview>
  );
}

export function Rules() {
  return (
    <>
      <Chapters chapters={t.casting.howToPlay} />
      <Reference without={UNUSED_OPTIONS} />
    </>
  );
}
