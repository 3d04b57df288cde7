import { account } from "../../live/identity.ts";
import { t } from "../../messages/index.ts";
import { navigate, pastPath } from "../../route.ts";
import { Bunting } from "../../ui/Bunting.tsx";
import { Button } from "../../ui/Button.tsx";
import { LanguagePicker } from "../../ui/LanguagePicker.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { Wordmark } from "../../ui/Wordmark.tsx";
import { CodeForm } from "./CodeForm.tsx";
import { MyRooms } from "./MyRooms.tsx";
import { Notice } from "./Notice.tsx";
import { OnlyForHosts } from "./OnlyForHosts.tsx";
import { OpenRooms } from "./OpenRooms.tsx";
import "./home.css";

export function Home() {
  return (
    <Screen head={<Bunting />}>
      <div class="hero">
        <h1>
          <Wordmark />
        </h1>
        <p>{t.home.tagline}</p>
      </div>
      <CodeForm action={t.home.join} onFound={(path, fragment) => navigate(path + fragment)} />
      <OnlyForHosts otherwise={<p class="note centred">{t.refusals["hosting-is-local"]}</p>}>
        <Button icon="crown" onClick={() => navigate("/?host")}>{t.home.host}</Button>
        <Button look="quiet" icon="bot" onClick={() => navigate("/?alone")}>{t.home.alone}</Button>
      </OnlyForHosts>
      <MyRooms />
      <OpenRooms />
      <Button look="quiet" icon="tv" onClick={() => navigate("/?tv")}>{t.home.useAsTv}</Button>
      <div class="button-pair">
        <Button look="quiet" onClick={() => navigate(pastPath())}>{t.home.pastGames}</Button>
        <Button look="quiet" onClick={() => navigate("/?library")}>{t.library.title}</Button>
        <Button look="quiet" onClick={() => navigate("/?account")}>
          {account.value ? t.account.title : t.account.signIn}
        </Button>
      </div>
      <LanguagePicker />
      <Notice />
    </Screen>
  );
}
