import type { ComponentChildren } from "preact";
import { explain } from "../../../messages/index.ts";
import { useRoom } from "../../../room/context.ts";
import { Segments } from "../../../ui/fields.tsx";
import { t } from "../messages/index.ts";
import { Cast } from "./Cast.tsx";
import { Groups } from "./Groups.tsx";
import { RolePicker } from "./RolePicker.tsx";
import { type CastSettings, useSetup } from "./useSetup.ts";

const CASTINGS = ["simple", "suggested", "custom", "random"] as const;
const SECRET_CASTINGS = CASTINGS.slice(2);

interface CastingProps {
  /** Shows every role at once. */
  expanded?: boolean;
  /** Which side a hand-picked cast favours, in a mode that can tell. */
  lean?: ComponentChildren;
}

/** How the cast is chosen. */
export function Casting({ expanded, lean }: CastingProps) {
  const { settings, preview, change, isCast } = useSetup();
  const text = t.casting;
  // A host who plays could work out a cast that follows from the head count.
  const isSecretFromHost = !useRoom().room.abilities.master &&
    Boolean(settings.options.hideCast);
  const offered = isSecretFromHost ? SECRET_CASTINGS : CASTINGS;
  const shown = offered.find((casting) => casting === settings.casting) ?? "random";

  // A first hand-picked cast starts from the suggested one.
  function choose(casting: CastSettings["casting"]) {
    if (casting === settings.casting) return;
    const { villager: _, ...suggested } = preview?.cast ?? {};
    change(({ cast }) => ({
      casting,
      firstGroup: null,
      cast: casting === "custom" && Object.keys(cast).length === 0 ? suggested : cast,
    }));
  }

  return (
    <>
      <Segments
        label={text.chooseCast}
        value={shown}
        options={offered}
        describe={(casting) => text.castings[casting].label}
        onChange={choose}
      />
      <p class="note">{text.castings[shown].hint}</p>
      {isSecretFromHost && <p class="note">{text.secretFromHost}</p>}
      {settings.casting !== "custom" && preview?.cast && <Cast cast={preview.cast} explained />}
      {settings.casting === "custom" && <RolePicker expanded={expanded} />}
      {settings.casting !== "custom" && isCast("prejudiced-manipulator") && <Groups />}
      {settings.casting === "custom" && <Verdict>{lean}</Verdict>}
    </>
  );
}

/** Stays in sight while the host scrolls through the roles. */
function Verdict({ children }: { children: ComponentChildren }) {
  const { preview } = useSetup();
  if (!preview) return null;
  const [problem] = preview.problems;
  return (
    <div class="setup-verdict" role="status">
      {problem
        ? <p class="setup-problem">{explain(problem)}</p>
        : <p>{t.casting.castIsSound(preview.players, preview.cast?.villager ?? 0)}</p>}
      {children}
    </div>
  );
}
