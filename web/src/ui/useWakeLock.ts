import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { listen } from "../listen.ts";
import { remembered } from "../storage.ts";
import clip from "./stay-awake.mp4";
import "./useWakeLock.css";

const REWIND_AFTER_SECONDS = 5;

/** Chromium and Firefox stay awake for a muted video. WebKit does not. */
const mayMute = /Chrome\/|Firefox\//.test(navigator.userAgent);

/** Whether keeping this screen on stops any music, so that the player should have a choice. */
export const stopsMusic = !mayMute && !("wakeLock" in navigator);

const maySleep = remembered("screenMaySleep");
export const staysAwake = signal(!(stopsMusic && maySleep.get()));

export function stayAwake(isOn: boolean) {
  staysAwake.value = isOn;
  maySleep.set(isOn ? null : "yes");
}

/** Keeps the screen on, as far as the browser allows, while the calling component is shown. */
export function useWakeLock() {
  const isOn = staysAwake.value;
  useEffect(() => {
    if (!isOn) return;
    const lifetime = new AbortController();
    const { signal } = lifetime;
    const hold = "wakeLock" in navigator ? byLock(signal) : byVideo(signal);
    // A hidden page loses its wake lock, and some browsers grant one only after a tap.
    const renew = () => document.hidden || hold().catch(() => {});
    listen(document, "visibilitychange", renew, signal);
    listen(document, "click", renew, signal);
    renew();
    return () => lifetime.abort();
  }, [isOn]);
}

function byLock(end: AbortSignal) {
  let lock: WakeLockSentinel | undefined;
  end.addEventListener("abort", () => lock?.release());
  return async () => {
    if (lock && !lock.released) return;
    lock = await navigator.wakeLock.request("screen");
    if (end.aborted) await lock.release();
  };
}

/**
 * Plain HTTP has no wake lock, but a video keeps a screen on too. An iPhone ignores one that is
 * muted, loops, or has no sound track, so this is ten black, silent seconds that are wound back.
 */
function byVideo(end: AbortSignal) {
  const video = Object.assign(document.createElement("video"), {
    className: "stay-awake",
    src: clip,
    muted: mayMute,
    playsInline: true,
    disableRemotePlayback: true,
    ontimeupdate() {
      if (video.currentTime > REWIND_AFTER_SECONDS) video.currentTime = 0;
    },
  });
  video.setAttribute("aria-hidden", "true");
  document.body.append(video);
  end.addEventListener("abort", () => {
    video.pause();
    video.remove();
  });
  // A video with sound starts only after a tap.
  return async () => void (video.paused && await video.play());
}

/** Nothing is sure to keep an iPhone awake here, so its owner should be told about Auto-Lock. */
export const mayLockItself = () =>
  /iPhone|iPad/.test(navigator.userAgent) && !("wakeLock" in navigator);
