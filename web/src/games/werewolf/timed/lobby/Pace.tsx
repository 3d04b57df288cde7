import type { TimedSettings } from "../../../../protocol.gen.ts";
import { useGame } from "../../../../room/useGame.ts";
import { Segments } from "../../../../ui/fields.tsx";
import { t } from "./messages/index.ts";
import type { TimedName } from "../useTimed.ts";

const PACES = {
  quick: {
    revealSeconds: 30,
    beatSeconds: 15,
    discussionSeconds: 120,
    choiceSeconds: 15,
    voteSeconds: 45,
  },
  normal: {
    revealSeconds: 60,
    beatSeconds: 20,
    discussionSeconds: 180,
    choiceSeconds: 30,
    voteSeconds: 180,
  },
  relaxed: {
    revealSeconds: 120,
    beatSeconds: 45,
    discussionSeconds: 600,
    choiceSeconds: 60,
    voteSeconds: 300,
  },
};
type Name = keyof typeof PACES;
const NAMES = Object.keys(PACES) as Name[];

export function timesOf(
  { revealSeconds, beatSeconds, discussionSeconds, choiceSeconds, options }: TimedSettings,
) {
  const { voteSeconds = PACES.normal.voteSeconds } = options;
  return { revealSeconds, beatSeconds, discussionSeconds, choiceSeconds, voteSeconds };
}

export const withTimes = (
  { options }: TimedSettings,
  { voteSeconds, ...others }: ReturnType<typeof timesOf>,
) => ({ ...others, options: { ...options, voteSeconds } });

/** One choice for all five timers. */
export function Pace({ editable }: { editable: boolean }) {
  const { settings, change } = useGame<TimedName>(), text = t.timedLobby;
  const current = NAMES.find((name) =>
    JSON.stringify(PACES[name]) === JSON.stringify(timesOf(settings))
  );
  return (
    <>
      <h3>{text.pace}</h3>
      {editable && (
        <Segments
          label={text.pace}
          value={current}
          options={NAMES}
          describe={(name) => text.paces[name!]}
          onChange={(name) => change((settings) => withTimes(settings, PACES[name!]))}
        />
      )}
      <p class="note centred">
        {current ? text.paceHint(t.shell.duration(PACES[current].discussionSeconds)) : text.ownPace}
      </p>
    </>
  );
}
