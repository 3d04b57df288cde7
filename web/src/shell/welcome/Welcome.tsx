import { useEffect, useState } from "preact/hooks";
import { explain, t } from "../../messages/index.ts";
import type { Welcome as Status } from "../../protocol.gen.ts";
import { navigate } from "../../route.ts";
import { Bunting } from "../../ui/Bunting.tsx";
import { Button } from "../../ui/Button.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { Select } from "../../ui/fields.tsx";
import { LanguagePicker } from "../../ui/LanguagePicker.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { BackToRoom } from "../home/BackToRoom.tsx";
import { Home } from "../home/Home.tsx";
import { LinkCard } from "../links/LinkCard.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { useWelcome } from "./useWelcome.ts";
import "./welcome.css";

const HELP_AFTER_MS = 45_000;
const CLOUDFLARED = "https://github.com/cloudflare/cloudflared/releases";

type Controls = ReturnType<typeof useWelcome> & { status: Status };

/** What the laptop shows when `parlour` starts. Any other browser gets the home page. */
export function Welcome() {
  const controls = useWelcome();
  useEffect(() => {
    document.documentElement.classList.add("on-a-laptop");
    return () => document.documentElement.classList.remove("on-a-laptop");
  }, []);
  const { reply } = controls, text = t.welcome;
  if (reply?.problem?.code === "unauthorized") return <Home />;
  if (reply?.problem?.code === "unreachable") return <Notice text={text.stopped} />;
  if (!reply?.body) return <Notice text={reply ? explain(reply.problem) : t.shell.loading} />;
  const status = reply.body;
  const isAnywhere = status.sharing === "open" && status.hostUrl === status.url;
  return (
    <Screen head={<Bunting />}>
      <div class="welcome">
        <section class="stack">
          <h1 class="centred">{text.title}</h1>
          <p class="centred">{isAnywhere ? text.scanAnywhere : text.scan}</p>
          <LinkCard link={status.hostUrl} qrLabel={text.qr} />
          <p class="welcome-arrival" role="status" data-arrived={status.hasPhoneArrived}>
            {status.hasPhoneArrived ? text.arrived : text.waiting}
          </p>
        </section>
        <section class="stack">
          <Button look="primary" icon="crown" onClick={() => navigate("/?host")}>
            {t.home.host}
          </Button>
          <Button icon="tv" onClick={() => navigate("/?tv")}>{t.home.useAsTv}</Button>
          <BackToRoom />
          {!status.hasPhoneArrived && <Help {...controls} status={status} />}
          <Sharing {...controls} status={status} />
          <LanguagePicker />
        </section>
      </div>
    </Screen>
  );
}

/** Appears if no phone has come after a while. */
function Help({ status: { lanUrls, hostUrl }, chooseAddress }: Controls) {
  const [isLate, setIsLate] = useState(false);
  useEffect(() => {
    const alarm = setTimeout(() => setIsLate(true), HELP_AFTER_MS);
    return () => clearTimeout(alarm);
  }, []);
  const text = t.welcome.help;
  if (!isLate) return null;
  return (
    <section class="panel stack">
      <h2>{text.title}</h2>
      {text.causes.map((cause) => <p key={cause} class="note">{cause}</p>)}
      {lanUrls.length > 1 && (
        <Select
          label={text.otherAddress}
          value={hostUrl}
          options={lanUrls}
          describe={(each) => new URL(each).hostname}
          onChange={chooseAddress}
        />
      )}
    </section>
  );
}

function Sharing(
  { status: { sharing, sharingError, url, hostUrl }, share, stopSharing }: Controls,
) {
  const text = t.welcome.sharing;
  return (
    <section class="panel stack">
      <h2>{text.title}</h2>
      <p class="note" role="status">{text.states[sharing]}</p>
      {sharing === "open" && url !== hostUrl && (
        <>
          <p class="welcome-verbatim">{url}</p>
          <p class="note">{text.hostFromHere}</p>
        </>
      )}
      {sharingError && (
        <p class="note">
          {text.lastError} <code class="welcome-verbatim" lang="en">{sharingError}</code>
        </p>
      )}
      {sharing === "not-installed" && (
        <>
          <p class="note">
            Windows: <code>winget install Cloudflare.cloudflared</code>
            <br />
            macOS: <code>brew install cloudflared</code>
          </p>
          <a class="button button-quiet" href={CLOUDFLARED} target="_blank">{text.download}</a>
        </>
      )}
      {["starting", "open", "lost"].includes(sharing)
        ? <Button onClick={stopSharing}>{text.stop}</Button>
        : <ConfirmButton label={text.start} warning={text.warning} onConfirm={share} />}
    </section>
  );
}
