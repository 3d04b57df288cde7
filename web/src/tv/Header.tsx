import { t } from "../messages/index.ts";
import { useRoom } from "../room/context.ts";
import { Button } from "../ui/Button.tsx";
import { Select } from "../ui/fields.tsx";
import { LanguagePicker } from "../ui/LanguagePicker.tsx";
import { isCodeHidden, toggleCode } from "./hiddenCode.ts";
import { testSound } from "./narration.ts";
import { isSoundOn, mute } from "./sound.ts";
import { chooseNarrator, narrator, voices } from "./voice.ts";
import { Volumes } from "./Volumes.tsx";

export function Header() {
  const { room } = useRoom();
  const isPlaying = room.match !== null;
  return (
    <header class="row tv-header tv-controls">
      <Button look={isSoundOn.value ? "quiet" : "primary"} onClick={testSound}>
        {isSoundOn.value ? t.tv.sound.test : t.tv.sound.enable}
      </Button>
      {isSoundOn.value && <Button look="quiet" onClick={mute}>{t.tv.sound.mute}</Button>}
      {isSoundOn.value && <Volumes />}
      {isSoundOn.value && !isPlaying && <VoicePicker />}
      <LanguagePicker />
      <Button look="quiet" onClick={toggleCode}>
        {isCodeHidden.value ? t.tv.showCode : t.tv.hideCode}
      </Button>
    </header>
  );
}

function VoicePicker() {
  if (voices.value.length < 2) return null;
  return (
    <div class="tv-voice">
      <Select
        label={t.tv.sound.voice}
        value={narrator.value!}
        options={voices.value}
        describe={({ name }) => name}
        onChange={(voice) => {
          chooseNarrator(voice);
          testSound();
        }}
      />
    </div>
  );
}
