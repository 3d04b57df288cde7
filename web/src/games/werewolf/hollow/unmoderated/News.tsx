import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../../../../messages/index.ts";
import type { Bulletin, ElectionTied, Rumour } from "../../../../protocol.gen.ts";
import { useRoom } from "../../../../room/context.ts";
import { Countdown } from "../../../../room/Countdown.tsx";
import { Button } from "../../../../ui/Button.tsx";
import { LineUp } from "../../Portrait.tsx";
import { Scene } from "../../Scene.tsx";
import { Tally } from "../../Tally.tsx";
import { newsOf } from "../sentences.ts";
import type { HollowEvent } from "../useHollow.ts";
import { portraitsOf } from "../useStory.ts";
import { useUnmoderated } from "./useUnmoderated.ts";

type Item = Bulletin | Rumour | ElectionTied;

/** The server adds as much to the next step, whose timer is already running. */
const BREAKING_FOR_MS = 8000;

/** A departure can come at any moment, and must not interrupt a choice. */
const isBreaking = (event: HollowEvent): event is Item =>
  event.type === "rumour" || event.type === "election-tied" ||
  (event.type === "bulletin" && event.occasion !== "departure");

/** What the last step led to, until the player dismisses it or it grows old. */
export function useBreakingNews() {
  const { clock, log } = useRoom().connection;
  const items = log.value.filter(({ event }) => isBreaking(event as HollowEvent));
  const at = items.at(-1)?.at;
  const dismissed = useSignal<number | undefined>(undefined);
  const dismiss = () => dismissed.value = at;
  const msLeft = at === undefined ? 0 : clock.msUntil(at + BREAKING_FOR_MS);
  useEffect(() => {
    const ageing = setTimeout(dismiss, msLeft);
    return () => clearTimeout(ageing);
  }, [at]);
  const latest = items.filter((item) => item.at === at).map(({ event }) => event as Item);
  return { news: dismissed.value !== at && msLeft > 0 ? latest : [], dismiss };
}

export function News({ news, onDismiss }: { news: Item[]; onDismiss: () => void }) {
  const { view, nameOf } = useUnmoderated();
  const text = t.unmoderated.news;
  const bulletins = news.filter((item) => item.type === "bulletin");
  const count = news.find((item) => item.type === "election-tied") ??
    bulletins.find(({ vote }) => vote);
  const isDawn = bulletins.some(({ occasion }) => occasion === "dawn");
  const portraits = bulletins.flatMap(portraitsOf);
  const lines = news.flatMap((item) => newsOf(item, nameOf));
  return (
    <Scene
      when={text.eyebrow}
      title={isDawn ? text.dawn : count ? text.count : text.other}
      timer={<Countdown timer={view.timer} />}
      foot={<Button look="primary" onClick={onDismiss}>{text.next}</Button>}
    >
      <div class="spotlight" role="alert">
        <div>
          <LineUp of={portraits} />
        </div>
        {lines.map((line) => <p key={line} class="spotlight-line">{line}</p>)}
      </div>
      {count && (
        <Tally
          ballots={"ballots" in count ? count.ballots : []}
          totals={count.tallies}
          nameOf={nameOf}
        />
      )}
    </Scene>
  );
}
