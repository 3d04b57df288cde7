import { useSignal } from "@preact/signals";
import { fetchInvitation } from "../../live/http.ts";
import { t } from "../../messages/index.ts";
import { navigate, pastPath, roomPath } from "../../route.ts";
import { Bunting } from "../../ui/Bunting.tsx";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { LanguagePicker } from "../../ui/LanguagePicker.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { useForm } from "../../ui/useForm.ts";
import { Wordmark } from "../../ui/Wordmark.tsx";
import { lastRoom } from "../memory.ts";
import { CreateRoom } from "./CreateRoom.tsx";
import { OpenRooms } from "./OpenRooms.tsx";
import "./home.css";

export function Home() {
  const creating = useSignal(false);
  const form = useForm("", enterRoom);
  const previous = lastRoom.get();
  if (creating.value) return <CreateRoom onBack={() => creating.value = false} />;
  return (
    <Screen head={<Bunting />}>
      <div class="hero">
        <h1>
          <Wordmark />
        </h1>
        <p>{t.home.tagline}</p>
      </div>
      <form class="stack" onSubmit={form.onSubmit}>
        <TextField kind="code" label={t.home.code} hint={t.home.codeHint} {...form.field} />
        <Button look="primary" type="submit">{t.home.join}</Button>
      </form>
      <Button icon="crown" onClick={() => creating.value = true}>{t.home.host}</Button>
      <OpenRooms />
      {previous && (
        <Button look="quiet" onClick={() => navigate(roomPath(previous))}>
          {t.home.backTo(previous)}
        </Button>
      )}
      <Button look="quiet" onClick={() => navigate(pastPath())}>{t.home.pastGames}</Button>
      <LanguagePicker />
    </Screen>
  );
}

async function enterRoom(typed: string) {
  const code = typed.replace(/[^a-z0-9:]/gi, "");
  if (!code) return { code: "code-blank", details: {} };
  const { body, problem } = await fetchInvitation(code);
  if (body) navigate(roomPath(body.code));
  return problem;
}
