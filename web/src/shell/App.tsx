import type { VNode } from "preact";
import { translated } from "../messages/index.ts";
import { homeScreen, isTv, pastGameId, roomCode } from "../route.ts";
import { LazyTv } from "../tv/LazyTv.tsx";
import { Announcer } from "../ui/Announcer.tsx";
import { lazy } from "../ui/Lazy.tsx";
import { Toast } from "../ui/Toast.tsx";
import { Home } from "./home/Home.tsx";
import { OnlyForHosts } from "./home/OnlyForHosts.tsx";
import { Room } from "./roomPage/Room.tsx";
import "./shell.css";

const BecomeTv = lazy(async () => (await import("./home/BecomeTv.tsx")).BecomeTv);
const CreateRoom = lazy(async () => (await import("./home/CreateRoom.tsx")).CreateRoom);
const PlayAlone = lazy(async () => (await translated(import("./solo/PlayAlone.tsx"))).PlayAlone);
const PastGame = lazy(async () => (await import("./home/PastGames.tsx")).PastGame);
const PastGames = lazy(async () => (await import("./home/PastGames.tsx")).PastGames);
const Welcome = lazy(async () => (await import("./welcome/Welcome.tsx")).Welcome);
const Account = lazy(async () => (await import("./account/Account.tsx")).Account);
const LibraryPage = lazy(async () => (await import("./library/LibraryPage.tsx")).LibraryPage);

export function App() {
  return (
    <>
      <Page />
      <Toast />
      <Announcer />
    </>
  );
}

const hosting = (screen: VNode) => <OnlyForHosts otherwise={<Home />}>{screen}</OnlyForHosts>;

function Page() {
  const code = roomCode.value;
  const past = pastGameId.value;
  if (code && isTv.value) return <LazyTv key={code} code={code} />;
  if (code) return <Room key={code} code={code} />;
  if (homeScreen.value === "host") return hosting(<CreateRoom />);
  if (homeScreen.value === "alone") return hosting(<PlayAlone />);
  if (homeScreen.value === "tv") return <BecomeTv />;
  if (homeScreen.value === "welcome") return <Welcome />;
  if (homeScreen.value === "library") return <LibraryPage />;
  if (homeScreen.value === "account") return <Account />;
  if (past === null) return <Home />;
  return past ? <PastGame key={past} id={past} /> : <PastGames />;
}
