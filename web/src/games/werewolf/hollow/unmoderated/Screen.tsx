import { TimedScreen } from "../../timed/TimedScreen.tsx";
import { Beat } from "./Beat.tsx";
import { Results } from "./Results.tsx";
import { useUnmoderated } from "./useUnmoderated.ts";
import "./unmoderated.css";

export function Screen() {
  const game = useUnmoderated();
  const SecretStep = game.view.step.kind === "results" ? Results : Beat;
  return <TimedScreen game={game} secretStep={<SecretStep game={game} />} />;
}
