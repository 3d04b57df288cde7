import { useSignal } from "@preact/signals";
import { createRoom } from "../../live/http.ts";
import { language, t } from "../../messages/index.ts";
import { goBack, replaceWith, roomPath } from "../../route.ts";
import { Bunting } from "../../ui/Bunting.tsx";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { useForm } from "../../ui/useForm.ts";
import { firstChoice, MAIN_GAMES } from "../gameChoice/choices.ts";
import { GameChoices } from "../gameChoice/GameChoices.tsx";
import { lastName } from "../memory.ts";
import { usualFigure } from "../seats/FigurePicker.tsx";

export function CreateRoom() {
  const choice = useSignal(firstChoice(MAIN_GAMES[0]!));
  const form = useForm(lastName.get() ?? "", async (name) => {
    const { body, problem } = await createRoom({
      name,
      ...choice.value,
      language: language.value,
      figure: usualFigure(),
    });
    if (problem) return problem;
    lastName.set(name);
    replaceWith(roomPath(body.code));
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
      <h1 class="centred">{t.home.host}</h1>
      <GameChoices chosen={choice.value} onChoose={(chosen) => choice.value = chosen} />
      <p class="note centred">{t.home.hostIntro}</p>
      <Button look="quiet" onClick={goBack}>{t.shell.back}</Button>
    </Screen>
  );
}
