import { createRoom, fetchServerFacts } from "../../live/http.ts";
import { language, t } from "../../messages/index.ts";
import { goBack, replaceWith, roomPath } from "../../route.ts";
import { Bunting } from "../../ui/Bunting.tsx";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { useForm } from "../../ui/useForm.ts";
import { useReply } from "../../ui/useReply.ts";
import { GAMES } from "../../games/index.ts";
import { MAIN_GAMES } from "../gameChoice/choices.ts";
import { CodeForm } from "./CodeForm.tsx";
import { OnlyForHosts } from "./OnlyForHosts.tsx";

const show = (path: string) => replaceWith(`${path}/tv`);

export function BecomeTv() {
  return (
    <Screen head={<Bunting />}>
      <div class="hero">
        <h1>{t.home.useAsTv}</h1>
        <OnlyForHosts otherwise={<p>{t.refusals["hosting-is-local"]}</p>}>
          <p>{t.tv.open.hint}</p>
        </OnlyForHosts>
      </div>
      <OnlyForHosts>
        <NewRoomForm />
      </OnlyForHosts>
      <CodeForm action={t.home.showRoom} look="plain" onFound={show} />
      <Button look="quiet" onClick={goBack}>{t.shell.back}</Button>
    </Screen>
  );
}

function NewRoomForm() {
  const needsPassword = useReply(fetchServerFacts)?.body?.needsHostingPassword;
  const { field, onSubmit } = useForm("", async (hostingPassword) => {
    const game = MAIN_GAMES[0]!, preset = GAMES[game].forNewHost;
    const { body, problem } = await createRoom({
      game,
      preset,
      language: language.value,
      hostingPassword,
    });
    if (body) show(roomPath(body.code));
    return problem;
  });
  return (
    <form class="stack" onSubmit={onSubmit}>
      {needsPassword
        ? <TextField kind="password" label={t.home.hostingPassword} {...field} />
        : field.error && <p class="centred" role="alert">{field.error}</p>}
      <Button look="primary" type="submit">{t.tv.open.newRoom}</Button>
      <p class="note centred">{t.tv.open.orByCode}</p>
    </form>
  );
}
