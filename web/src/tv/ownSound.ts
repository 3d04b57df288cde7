import { effect, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { listen } from "../listen.ts";
import { remembered } from "../storage.ts";
import { isMood } from "../ui/mood.ts";
import { volumes } from "./sound.ts";
import { type Speaker, speaker } from "./speaker.ts";
import { useOneSound } from "./useOneSound.ts";

const savedMute = remembered("muted");

/** "waiting" is for a tap: a browser plays nothing without one, or another tab took the sound. */
export const ownSound = signal<"waiting" | "on" | "off">(savedMute.get() ? "off" : "waiting");
/** That of the stage's frame, while there is one. */
export const stageSpeaker = signal<Speaker | null>(null);

const speakers = () => stageSpeaker.value ? [speaker, stageSpeaker.value] : [speaker];

export function switchSound(isOn: boolean) {
  if (isOn) speakers().forEach((each) => each.answerTap());
  savedMute.set(isOn ? null : "yes");
  ownSound.value = isOn ? "on" : "off";
}

/**
 * At night a tap may be a role's, and among the dead a kept shot. A microphone would carry the
 * music that it started. The hand is asked, as it can be tapped before the stage has loaded.
 */
const mayTapStartSound = () => ownSound.value !== "off" && !isMood("night") && !isMood("ghost");

function onTap() {
  if (mayTapStartSound()) switchSound(true);
}

function giveWay() {
  if (ownSound.value === "on") ownSound.value = "waiting";
}

/** A player's sound on a call: it starts with a tap, and the stage follows their mute and volumes. */
export function useOwnSound(code: string) {
  useOneSound(code, giveWay);
  useEffect(() => {
    const lifetime = new AbortController();
    listen(document, "click", onTap, lifetime.signal);
    listen(document, "keydown", onTap, lifetime.signal);
    // Such as the tap that took the seat.
    if (navigator.userActivation?.hasBeenActive && mayTapStartSound()) ownSound.value = "on";
    const stops = [
      effect(() =>
        speakers().forEach((it) => ownSound.value === "on" ? it.enableSound() : it.mute())
      ),
      ...(["music", "narrator"] as const).map((name) =>
        effect(() => {
          if (stageSpeaker.value) stageSpeaker.value.volumes[name].value = volumes[name].value;
        })
      ),
    ];
    return () => {
      lifetime.abort();
      stops.forEach((stop) => stop());
      speaker.mute();
    };
  }, []);
}
