import { TimedScreen } from "../timed/TimedScreen.tsx";
import { Night } from "./Night.tsx";
import { useClassic } from "./useClassic.ts";
import { Vision } from "./Vision.tsx";

export function Screen() {
  const game = useClassic();
  return (
    <>
      <TimedScreen game={game} secretStep={<Night game={game} />} />
      <Vision game={game} />
    </>
  );
}
