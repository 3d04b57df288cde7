import { t } from "../../../../../messages/index.ts";
import { Chapters } from "../../../../parts/Chapters.tsx";
import { Disclosure } from "../../setup/Disclosure.tsx";
import { Reference } from "../../setup/Rules.tsx";
import { MASTER_ONLY } from "./Settings.tsx";

export function UnmoderatedRules() {
  const text = t.unmoderatedSetup;
  return (
    <>
      <Chapters chapters={text.howToPlay} />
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
