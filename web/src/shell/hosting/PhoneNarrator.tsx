import { signal } from "@preact/signals";
import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { wakeAudio } from "../../ui/audio.ts";
import { Switch } from "../../ui/fields.tsx";
import { useLoaded } from "../../ui/useLoaded.ts";

const load = () => import("../../tv/Narrator.tsx");
const isOn = signal(false);

function useNarrator() {
  const { room, isHost } = useRoom();
  const mayNarrate = isHost && !room.hasStage;
  return { mayNarrate, isNarrating: mayNarrate && isOn.value };
}

/** With no TV, the host's phone can make the TV's sounds. */
export function PhoneNarrator() {
  return useNarrator().isNarrating ? <Loaded part="Narrator" /> : null;
}

export function NarratorSwitch() {
  const { mayNarrate, isNarrating } = useNarrator();
  if (!mayNarrate) return null;

  // A browser lets sound and speech start only in answer to a tap.
  function toggle(on: boolean) {
    wakeAudio();
    globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
    isOn.value = on;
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
