import { useEffect } from "preact/hooks";
import { listen } from "../listen.ts";
import clip from "./stay-awake.mp4";
import "./useWakeLock.css";

const REWIND_AFTER_SECONDS = 5;

/** Keeps the screen on, as far as the browser allows, while the calling component is shown. */
export function useWakeLock() {
  useEffect(() => {
    const lifetime = new AbortController();
    const { signal } = lifetime;
    const hold = "wakeLock" in navigator ? byLock(signal) : byVideo(signal);
    // A hidden page loses its wake lock, and some browsers grant one only after a tap.
    const renew = () => document.hidden || hold().catch(() => {});
    listen(document, "visibilitychange", renew, signal);
    listen(document, "click", renew, signal);
    renew();
    return () => lifetime.abort();
  }, []);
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
    playsInline: true,
    disableRemotePlayback: true,
    ontimeupdate() {
      if (video.currentTime > REWIND_AFTER_SECONDS) video.currentTime = 0;
    },
  });
  video.setAttribute("aria-hidden", "true");
  document.body.append(video);
  end.addEventListener("abort", () => video.remove());
  // A video with sound starts only after a tap.
  return async () => void (video.paused && await video.play());
}

/** Nothing is sure to keep an iPhone awake here, so its owner should be told about Auto-Lock. */
export const mayLockItself = () =>
  /iPhone|iPad/.test(navigator.userAgent) && !("wakeLock" in navigator);
