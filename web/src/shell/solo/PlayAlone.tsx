import { useSignal } from "@preact/signals";
import { SOLO } from "../../games/index.ts";
import type { SoloModule } from "../../games/module.ts";
import { sending } from "../../live/call.ts";
import { fetchServerFacts } from "../../live/http.ts";
import { account, callAsMe } from "../../live/identity.ts";
import { explain, language } from "../../messages/index.ts";
import type { RoomMade, SoloGame } from "../../protocol.gen.ts";
import { goBack, replaceWith, roomPath } from "../../route.ts";
import { Bunting } from "../../ui/Bunting.tsx";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { lazy } from "../../ui/Lazy.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { useForm } from "../../ui/useForm.ts";
import { useReply } from "../../ui/useReply.ts";
import { lastName } from "../memory.ts";
import { usualFigure } from "../seats/FigurePicker.tsx";
import { t } from "./messages/index.ts";

export const PlayAlone = lazy(async () => {
  const solo = await SOLO.load();
  return () => <Form solo={solo} />;
});

const startGame = (game: Omit<SoloGame, "settings"> & { settings: object }) =>
  callAsMe<RoomMade>("/solo-games", sending("POST", game));

function Form({ solo }: { solo: SoloModule }) {
  const needsPassword = useReply(fetchServerFacts)?.body?.needsHostingPassword;
  const password = useSignal("");
  const passwordError = useSignal<string | undefined>(undefined);

  const form = useForm(lastName.get() ?? account.value ?? t.solo.guest, async (name) => {
    const isFree = (botName: string) => botName.toLowerCase() !== name.trim().toLowerCase();
    const { body, problem } = await startGame({
      game: SOLO.game,
      name,
      bots: t.lobby.botNames.filter(isFree).slice(0, solo.bots),
      settings: solo.settings(),
      roomName: t.solo.roomName,
      language: language.value,
      figure: usualFigure(),
      hostingPassword: password.value,
    });
    const isThePasswords = problem?.code === "hosting-password";
    passwordError.value = isThePasswords ? explain(problem) : undefined;
    if (problem) return isThePasswords ? null : problem;
    if (name !== t.solo.guest) lastName.set(name);
    replaceWith(roomPath(body.code));
  });

  const foot = (
    <form class="stack" onSubmit={form.onSubmit}>
      <TextField kind="name" label={t.home.name} {...form.field} />
      {needsPassword && (
        <TextField
          kind="password"
          label={t.home.hostingPassword}
          value={password}
          error={passwordError.value}
        />
      )}
      <Button look="primary" type="submit">{t.lobby.start}</Button>
    </form>
  );
  return (
    <Screen head={<Bunting />} foot={foot}>
      <h1 class="centred">{t.home.alone}</h1>
      <p class="note centred">{t.solo.intro(t.games[SOLO.game].title, solo.bots)}</p>
      <solo.Choices />
      <Button look="quiet" onClick={goBack}>{t.shell.back}</Button>
    </Screen>
  );
}
