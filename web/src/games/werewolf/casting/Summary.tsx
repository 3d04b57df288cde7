import { lazy } from "../../../ui/Lazy.tsx";
import { Portrait } from "../art/Portrait.tsx";
import { t } from "../messages/index.ts";
import { wordsOf } from "../messages/roleWords.ts";
import { countsOf } from "./Cast.tsx";
import { useSetup } from "./useSetup.ts";
import "./Cast.css";

const Surprise = lazy(async () => (await import("./Surprise.tsx")).Surprise);

/** The next game's cast, in one line of the lobby. */
export function Summary() {
  const { settings, preview, ownRoles } = useSetup(), text = t.casting;
  if (!preview?.cast) {
    return <>{settings.options.hideCast ? text.castIsSecret : text.drawnAtTheStart}</>;
  }
  return (
    <ul class="cast-strip" aria-label={t.werewolf.cast}>
      {countsOf(preview.cast, ownRoles).map(([role, count], at) => (
        <li key={at} data-count={count > 1 ? count : undefined}>
          <Portrait of={role} size="small" />
          <span class="visually-hidden">
            {t.werewolf.inPlay.count(wordsOf(role).name, count)}
          </span>
        </li>
      ))}
    </ul>
  );
}

export const Briefing = () => useSetup().settings.casting === "surprise" ? <Surprise /> : null;
