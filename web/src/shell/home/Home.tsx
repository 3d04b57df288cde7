import { t } from "../../messages/index.ts";
import { navigate, pastPath, roomPath } from "../../route.ts";
import { Bunting } from "../../ui/Bunting.tsx";
import { Button } from "../../ui/Button.tsx";
import { LanguagePicker } from "../../ui/LanguagePicker.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { Wordmark } from "../../ui/Wordmark.tsx";
import { lastRoom } from "../memory.ts";
import { CodeForm } from "./CodeForm.tsx";
import { OpenRooms } from "./OpenRooms.tsx";
import "./home.css";

export function Home() {
  const previous = lastRoom.get();
  return (
    <Screen head={<Bunting />}>
      <div class="hero">
        <h1>
          <Wordmark />
        </h1>
        <p>{t.home.tagline}</p>
      </div>
      <CodeForm action={t.home.join} onFound={(path, fragment) => navigate(path + fragment)} />
      <Button icon="crown" onClick={() => navigate("/?host")}>{t.home.host}</Button>
      <OpenRooms />
      {previous && (
        <Button look="quiet" onClick={() => navigate(roomPath(previous))}>
          {t.home.backTo(previous)}
        </Button>
      )}
      <Button look="quiet" icon="tv" onClick={() => navigate("/?tv")}>{t.home.useAsTv}</Button>
      <Button look="quiet" onClick={() => navigate(pastPath())}>{t.home.pastGames}</Button>
      <LanguagePicker />
    </Screen>
  );
}
