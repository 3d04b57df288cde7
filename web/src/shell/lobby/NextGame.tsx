import { useSignal } from "@preact/signals";
import { type GameName, GAMES } from "../../games/index.ts";
import type { GameModule } from "../../games/module.ts";
import { t } from "../../messages/index.ts";
import { useRoom } from "../../room/context.ts";
import { usePlayers } from "../../room/usePlayers.ts";
import { Button } from "../../ui/Button.tsx";
import { Disclosure } from "../../ui/Disclosure.tsx";
import { Fitted } from "../../ui/Fitted.tsx";
import { Picture } from "../../ui/Picture.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { ChangeGame } from "./ChangeGame.tsx";
import { OnACall } from "./OnACall.tsx";

/** The game that Start will begin, and the way to set it up. */
export function NextGame({ game, editable }: { game: GameModule; editable: boolean }) {
  const { room } = useRoom(), name = room.game as GameName, text = t.lobby;
  const opened = useSignal<"setup" | "games" | null>(null), close = () => opened.value = null;
  const { isAloneWithBots } = usePlayers();
  const { title } = t.games[name];
  return (
    <section class="panel next-game">
      <Picture class="game-emblem" shapes={GAMES[name].emblem} />
      <h1>
        <Fitted>{title}</Fitted>
      </h1>
      <div class="note next-game-summary">
        {room.onACall && <strong class="next-game-call">{t.call.label}</strong>}
        <game.Summary />
      </div>
      <Button onClick={() => opened.value = "setup"}>{editable ? text.setUp : text.details}</Button>
      {game.Briefing && (
        <div class="next-game-briefing">
          <game.Briefing />
        </div>
      )}
      {opened.value === "setup" && (
        <Sheet title={title} onClose={close}>
          {editable
            ? <Button onClick={() => opened.value = "games"}>{text.changeGame}</Button>
            : (
              <p class="note">
                {room.tools.includes("configure") ? text.rulesByHost : text.rulesFixed}
              </p>
            )}
          <OnACall game={game} editable={editable} />
          {editable && isAloneWithBots && game.AloneSetup && <game.AloneSetup />}
          <game.Setup />
          <Disclosure title={text.more}>
            <game.Settings editable={editable} />
          </Disclosure>
        </Sheet>
      )}
      {opened.value === "games" && (
        <Sheet title={text.changeGame} onClose={close}>
          <ChangeGame onDone={close} />
        </Sheet>
      )}
    </section>
  );
}
