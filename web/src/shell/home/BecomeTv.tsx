import { t } from "../../messages/index.ts";
import { goBack, replaceWith } from "../../route.ts";
import { Bunting } from "../../ui/Bunting.tsx";
import { Button } from "../../ui/Button.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { CodeForm } from "./CodeForm.tsx";

export function BecomeTv() {
  return (
    <Screen head={<Bunting />}>
      <div class="hero">
        <h1>{t.home.useAsTv}</h1>
        <p>{t.home.useAsTvHint}</p>
      </div>
      <CodeForm action={t.home.showRoom} onFound={(path) => replaceWith(`${path}/tv`)} />
      <Button look="quiet" onClick={goBack}>{t.shell.back}</Button>
    </Screen>
  );
}
