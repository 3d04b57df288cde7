import type { ComponentChildren } from "preact";
import { explain } from "../../../messages/index.ts";
import type { OwnRole } from "../../../protocol.gen.ts";
import { useRoom } from "../../../room/context.ts";
import { SheetButton } from "../../../ui/SheetButton.tsx";
import { t } from "../messages/index.ts";
import { Cast } from "./Cast.tsx";
import { Casting } from "./Casting.tsx";
import { ChangedRules } from "./Options.tsx";
import { useSetup } from "./useSetup.ts";

interface CastPreviewProps {
  /** Which side the cast favours, in a mode that can tell. */
  lean?: ComponentChildren;
  /** Options to leave out of the list of changed rules. */
  toldElsewhere?: readonly string[];
  ownRoles?: readonly OwnRole[];
  /** More of the host's tools for the cast. */
  children?: ComponentChildren;
}

export function CastPreview({ lean, toldElsewhere, ownRoles, children }: CastPreviewProps) {
  const { room, isHost } = useRoom();
  const { settings, preview } = useSetup();
  const text = t.casting;
  if (!preview) return null;
  const spareRoles = settings.casting === "custom" ? settings.cards.map(({ role }) => role) : [];
  // Leave out the problem that is already shown beside the start button.
  const problems = new Set(preview.problems.map(explain));
  if (room.obstacle) problems.delete(explain(room.obstacle));

  return (
    <>
      <h2 class="eyebrow centred">{t.werewolf.cast}</h2>
      {preview.cast ? <Cast cast={preview.cast} ownRoles={ownRoles} /> : (
        <p class="note centred">
          {settings.options.hideCast ? text.castIsSecret : text.castings.random.hint}
        </p>
      )}
      {spareRoles.length > 0 && (
        <p class="note centred">
          {text.spareCardsNeeded(spareRoles.map((role) => t.roles[role].name))}
        </p>
      )}
      {[...problems].map((problem) => <p key={problem} class="setup-problem">{problem}</p>)}
      {lean}
      {isHost && room.game !== "classic" && (
        <SheetButton icon="eye" title={text.chooseCast} label={text.chooseCast}>
          <Casting expanded lean={lean} />
        </SheetButton>
      )}
      {isHost && children}
      <ChangedRules without={toldElsewhere} />
    </>
  );
}
