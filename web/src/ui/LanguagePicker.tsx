import { chooseLanguage, language, t } from "../messages/index.ts";
import { type Language, LANGUAGES } from "../messages/languages.ts";
import { Select } from "./fields.tsx";
import { toast } from "./Toast.tsx";

/** Changes the language of this screen only. */
export function LanguagePicker() {
  async function choose(next: Language) {
    if (!await chooseLanguage(next)) toast(t.language.loadFailed);
  }

  return (
    <Select
      label={t.language.label}
      value={language.value}
      options={Object.keys(LANGUAGES) as Language[]}
      describe={(code) => LANGUAGES[code]}
      onChange={choose}
    />
  );
}
