import { t } from "../messages/index.ts";
import { Casting } from "../casting/Casting.tsx";
import { ChangedRules, OptionFields } from "../casting/Options.tsx";

/** The master counts the votes when they are in, so no clock does. */
export const UNUSED_OPTIONS = ["voteSeconds"];

export function HollowSettings({ editable }: { editable: boolean }) {
  if (!editable) {
    return <ChangedRules otherwise={t.hollowSetup.usualRules} without={UNUSED_OPTIONS} />;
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
