import { useSignal } from "@preact/signals";
import { type GameName, GAMES, mainGameOf } from "../../games/index.ts";
import { createRoom, fetchLastSetups, fetchServerFacts } from "../../live/http.ts";
import { account } from "../../live/identity.ts";
import { explain, language, t } from "../../messages/index.ts";
import { goBack, replaceWith, roomPath } from "../../route.ts";
import { Bunting } from "../../ui/Bunting.tsx";
import { Button } from "../../ui/Button.tsx";
import { Switch, TextField } from "../../ui/fields.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { useForm } from "../../ui/useForm.ts";
import { useReply } from "../../ui/useReply.ts";
import { firstChoice, MAIN_GAMES, wayOf } from "../gameChoice/choices.ts";
import { GameChoices } from "../gameChoice/GameChoices.tsx";
import { lastName } from "../memory.ts";
import { usualFigure } from "../seats/FigurePicker.tsx";
import { KeepDays } from "./KeepDays.tsx";

export function CreateRoom() {
  const lastSetups = useReply(fetchLastSetups);
  const setups = (lastSetups?.body ?? []).map(({ game }) => game as GameName).filter((game) =>
    game in GAMES
  );
  const tapped = useSignal<GameName | null>(null);
  const needsPassword = useReply(fetchServerFacts)?.body?.needsHostingPassword;
  const password = useSignal("");
  const passwordError = useSignal<string | undefined>(undefined);
  const wantsLast = useSignal(true);
  const game = tapped.value ?? setups[0] ?? MAIN_GAMES[0]!;
  const last = setups.includes(game), fromLastSetup = wantsLast.value && last;

  /** A tap leads to the last set-up of what was tapped, if there is one. */
  function choose(chosen: GameName, isWay: boolean) {
    tapped.value = setups.find((each) => (isWay ? wayOf : mainGameOf)(each) === chosen) ?? chosen;
  }

  const form = useForm(lastName.get() ?? account.value ?? "", async (name) => {
    const { body, problem } = await createRoom({
      name,
      ...fromLastSetup ? { game } : firstChoice(wayOf(game)),
      fromLastSetup,
      language: language.value,
      figure: usualFigure(),
      hostingPassword: password.value,
    });
    const isThePasswords = problem?.code === "hosting-password";
    passwordError.value = isThePasswords ? explain(problem) : undefined;
    if (problem) return isThePasswords ? null : problem;
    lastName.set(name);
    replaceWith(roomPath(body.code));
  });

  // The form is in the foot, so that the list of games cannot push it out of sight.
  const foot = (
    <form class="stack" onSubmit={form.onSubmit}>
      {last && (
        <Switch
          label={t.home.lastSetup}
          hint={t.home.lastSetupHint}
          value={wantsLast.value}
          onChange={(isOn) => wantsLast.value = isOn}
        />
      )}
      <TextField kind="name" label={t.home.name} {...form.field} />
      {needsPassword && (
        <TextField
          kind="password"
          label={t.home.hostingPassword}
          value={password}
          error={passwordError.value}
        />
      )}
      <Button look="primary" type="submit">{t.home.create}</Button>
    </form>
  );
  return (
    <Screen head={<Bunting />} foot={foot}>
      <h1 class="centred">{t.home.host}</h1>
      <KeepDays />
      {/* Shown any sooner, the choice would change before the host's eyes. */}
      {lastSetups && <GameChoices chosen={game} onChoose={choose} />}
      <p class="note centred">{t.home.hostIntro}</p>
      <Button look="quiet" onClick={goBack}>{t.shell.back}</Button>
    </Screen>
  );
}
