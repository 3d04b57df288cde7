import { useSignal } from "@preact/signals";
import { GAME_NAMES } from "../../games/index.ts";
import { createRoom } from "../../live/http.ts";
import { language, t } from "../../messages/index.ts";
import { navigate, roomPath } from "../../route.ts";
import { Bunting } from "../../ui/Bunting.tsx";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { useForm } from "../../ui/useForm.ts";
import { GameChoices } from "../gameChoice/GameChoices.tsx";
import { lastName } from "../memory.ts";

export function CreateRoom({ onBack }: { onBack: () => void }) {
  const game = useSignal(GAME_NAMES[0]);
  const form = useForm(lastName.get() ?? "", async (name) => {
    const { body, problem } = await createRoom({
      name,
      game: game.value,
      language: language.value,
    });
    if (problem) return problem;
    lastName.set(name);
    navigate(roomPath(body.code));
  });

  // The form is in the foot, so that the list of games cannot push it out of sight.
  const foot = (
    <form class="stack" onSubmit={form.onSubmit}>
      <TextField kind="name" label={t.home.name} {...form.field} />
      <Button look="primary" type="submit">{t.home.create}</Button>
    </form>
  );
  return (
    <Screen head={<Bunting />} foot={foot}>
      <div class="hero">
        <h1>{t.home.host}</h1>
        <p>{t.home.hostIntro}</p>
      </div>
      <GameChoices chosen={game.value} onChoose={(name) => game.value = name} />
      <Button look="quiet" onClick={onBack}>{t.shell.back}</Button>
    </Screen>
  );
}
