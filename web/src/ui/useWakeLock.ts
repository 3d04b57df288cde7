import { useEffect } from "preact/hooks";
import "./useWakeLock.css";

/** Keeps the screen on, as far as the browser allows, while the calling component is shown. */
export function useWakeLock() {
  useEffect(() => {
    const lifetime = new AbortController();
    const { signal } = lifetime;
    const hold = "wakeLock" in navigator ? byLock(signal) : byVideo(signal);
    // A hidden page loses its wake lock, and some browsers grant one only after a tap.
    const renew = () => document.hidden || hold().catch(() => {});
    document.addEventListener("visibilitychange", renew, { signal });
    document.addEventListener("click", renew, { signal });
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

/** Plain HTTP has no wake lock, but playing a tiny video, made from a canvas, may do as well. */
function byVideo(end: AbortSignal) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const video = Object.assign(document.createElement("video"), {
    className: "stay-awake",
    muted: true,
    playsInline: true,
  });
  video.setAttribute("aria-hidden", "true");
  document.body.append(video);
  end.addEventListener("abort", () => video.remove());
  return async () => {
    if (!video.paused) return;
    const brush = canvas.getContext("2d");
    video.srcObject ??= canvas.captureStream();
    brush?.fillRect(0, 0, 2, 2);
    await video.play();
  };
}
