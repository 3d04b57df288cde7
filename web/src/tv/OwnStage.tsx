import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { language, t } from "../messages/index.ts";
import { useRoom } from "../room/context.ts";
import { roomPath } from "../route.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Switch } from "../ui/fields.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { useHasPicture, useStagePlace } from "../ui/useIsWide.ts";
import { useRootClass } from "../ui/useRootClass.ts";
import { Soundtrack } from "./Narrator.tsx";
import { ownSound, stageSpeaker, switchSound, useOwnSound } from "./ownSound.ts";
import type { Speaker } from "./speaker.ts";
import { Volumes } from "./Volumes.tsx";
import "./OwnStage.css";

/** The TV on a player's own screen. A phone has room only for its sound. */
export function OwnStage() {
  const { code } = useRoom().room, hasPicture = useHasPicture();
  useOwnSound(code);
  return hasPicture ? <Picture code={code} /> : <Soundtrack isStage />;
}

/** In a frame, because the TV's sizes and colours hang on the root of its document. */
function Picture({ code }: { code: string }) {
  const frame = useRef<HTMLIFrameElement>(null);
  useRootClass("with-stage");
  useRootClass(`stage-${useStagePlace() || "away"}`);
  useLayoutEffect(() => {
    Object.assign(frame.current!, { plugIn: (it: Speaker) => stageSpeaker.value = it });
    return () => {
      // Speech outlasts its document.
      stageSpeaker.value?.mute();
      stageSpeaker.value = null;
    };
  }, []);
  const stage = stageSpeaker.value, shown = language.value;
  useEffect(() => void stage?.changeLanguage(shown), [stage, shown]);
  return (
    <aside class="own-stage" aria-label={t.tv.stage}>
      {/* The hand says all of it too, and a screen reader must not say it twice. */}
      <iframe
        ref={frame}
        src={`${roomPath(code)}/tv`}
        title={t.tv.stage}
        allow="autoplay"
        aria-hidden="true"
        tabIndex={-1}
      />
      {ownSound.value === "waiting" && (
        <Button
          look="primary"
          icon="sound"
          onClick={() => switchSound(true)}
        >
          {t.tv.sound.enable}
        </Button>
      )}
    </aside>
  );
}

/** It lies over the start of the top bar, which must follow it. */
export function SoundButton() {
  const isOpen = useSignal(false), isOn = ownSound.value === "on", text = t.tv.sound;
  return (
    <aside class="own-sound" aria-label={text.title}>
      <IconButton
        icon={isOn ? "sound" : "muted"}
        label={isOn ? text.title : text.isOff}
        onClick={() => isOpen.value = true}
      />
      {isOpen.value && (
        <Sheet title={text.title} onClose={() => isOpen.value = false}>
          <Switch {...text.here} value={isOn} onChange={switchSound} />
          <Volumes />
        </Sheet>
      )}
    </aside>
  );
}
