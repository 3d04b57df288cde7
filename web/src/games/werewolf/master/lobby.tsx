import { useGame } from "../../../room/useGame.ts";
import { Chapters } from "../../parts/Chapters.tsx";
import { Casting } from "../casting/Casting.tsx";
import { ChangedRules, OptionFields } from "../casting/Options.tsx";
import { Reference } from "../casting/RuleBook.tsx";
import { useSetup } from "../casting/useSetup.ts";
import { t } from "../messages/index.ts";
import { OwnRoles } from "./OwnRoles.tsx";
import { PrintButton } from "./Printing.tsx";

/** The master counts hands, which no clock times and which do not say whose they are. */
const UNUSED_OPTIONS = ["voteSeconds", "deadHaveALastVote"];

export function Settings({ editable }: { editable: boolean }) {
  if (!editable) {
    return <ChangedRules otherwise={t.casting.usualRules} without={UNUSED_OPTIONS} />;
  }
  return <OptionFields without={UNUSED_OPTIONS} />;
}

export function Setup() {
  const { room, isHost, change } = useGame<"game-master">(), { preview, ownRoles } = useSetup();
  return (
    <>
      <Casting
        offered={["simple", "suggested", "surprise", "custom"]}
        onChoose={(choice) => change(() => choice)}
      />
      {isHost && <OwnRoles />}
      {isHost && !room.onACall && preview?.cast && (
        <PrintButton cast={preview.cast} ownRoles={ownRoles} />
      )}
      {isHost && <ChangedRules without={UNUSED_OPTIONS} />}
    </>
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
