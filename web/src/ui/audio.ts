let audio: AudioContext | undefined;

/** The page's one source of sound. A browser lets it start only in answer to a tap. */
export function wakeAudio() {
  // Otherwise an iPhone's silent switch mutes it.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = "playback";
  if ("AudioContext" in window) audio ??= new AudioContext();
  // After a call or an alarm, iOS leaves it "interrupted".
  if (audio && audio.state !== "running") audio.resume().catch(() => {});
  return audio;
}
