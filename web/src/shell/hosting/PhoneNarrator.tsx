import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { wakeAudio } from "../../ui/audio.ts";
import { Switch } from "../../ui/fields.tsx";
import { useLoaded } from "../../ui/useLoaded.ts";

const load = () => import("../../tv/Narrator.tsx");
/** Switched on with no TV, it gives way to one. Beside a TV, it speaks in that TV's place. */
const duty = signal<"off" | "until-a-tv" | "beside-a-tv">("off");

/** The host has heard the present narrator. */
export const isSoundChecked = signal(false);

export function useNarrator() {
  const { room, isHost } = useRoom();
  // On a call, every page has the sound already.
  const isFree = isHost && !room.onACall;
  const isNarrating = isFree &&
    (room.hasStage ? duty.value === "beside-a-tv" : duty.value !== "off");
  const mayNarrate = isNarrating || (isFree && !(room.hasStage && room.hasNarrator));
  return { mayNarrate, isNarrating };
}

/** The host's phone can make the TV's sounds. */
export function PhoneNarrator() {
  const { isNarrating } = useNarrator(), { hasNarrator } = useRoom().room;
  useEffect(() => void (isSoundChecked.value = false), [hasNarrator, isNarrating]);
  return isNarrating ? <Loaded part="Narrator" /> : null;
}

export function NarratorSwitch() {
  const { mayNarrate, isNarrating } = useNarrator();
  const { hasStage } = useRoom().room;
  if (!mayNarrate) return null;

  // A browser lets sound and speech start only in answer to a tap.
  function toggle(on: boolean) {
    wakeAudio();
    globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
    duty.value = !on ? "off" : hasStage ? "beside-a-tv" : "until-a-tv";
  }

  const { narrator, narratorHint } = t.room.tools;
  return (
    <>
      <Switch label={narrator} hint={narratorHint} value={isNarrating} onChange={toggle} />
      {isNarrating && <Loaded part="Volumes" />}
    </>
  );
}

function Loaded({ part }: { part: "Narrator" | "Volumes" }) {
  const module = useLoaded(load);
  const Part = typeof module === "object" && module[part];
  return Part ? <Part /> : null;
}
