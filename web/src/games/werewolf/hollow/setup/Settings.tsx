import { t } from "../../../../messages/index.ts";
import { Casting } from "./Casting.tsx";
import { ChangedRules, OptionFields } from "./Options.tsx";

export function HollowSettings({ editable }: { editable: boolean }) {
  if (!editable) return <ChangedRules otherwise={t.hollowSetup.usualRules} />;
  return (
    <>
      <section class="stack">
        <h3>{t.werewolf.cast}</h3>
        <Casting />
      </section>
      <OptionFields />
    </>
  );
}
