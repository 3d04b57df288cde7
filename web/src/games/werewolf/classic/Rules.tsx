import { useGame } from "../../../room/useGame.ts";
import { Chapters } from "../../parts/Chapters.tsx";
import { Cast } from "../casting/Cast.tsx";
import { t } from "../messages/index.ts";

export function Preview() {
  return (
    <>
      <h2 class="eyebrow centred">{t.werewolf.cast}</h2>
      <Cast cast={useCast()} />
    </>
  );
}

export function Rules() {
  return (
    <>
      <Chapters chapters={t.classic.rules} />
      <h3>{t.werewolf.cast}</h3>
      <Cast cast={useCast()} explained />
    </>
  );
}

/** The cast of the game on the table or, in the lobby, of the next one. */
function useCast() {
  const { view, preview } = useGame<"classic">();
  return (view ?? preview)?.cast ?? {};
}
