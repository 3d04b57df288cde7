import { useRoom } from "../../../room/context.ts";
import { useGame } from "../../../room/useGame.ts";
import { Button } from "../../../ui/Button.tsx";
import { Fitted } from "../../../ui/Fitted.tsx";
import { SheetButton } from "../../../ui/SheetButton.tsx";
import { t } from "../messages/index.ts";
import { TeamChooser } from "../TeamChooser.tsx";
import { TeamLabel, teamName } from "../teams.tsx";
import { balanced, isBalanced, lineupOf, shuffled, type Teams } from "./lineup.ts";

export function TeamPanels({ teams }: { teams: Teams }) {
  const { you, isHost, seat } = useRoom();
  return (
    <>
      <div class="list lineup">
        {teams.map((seats, at) => (
          <section key={at} class="panel" aria-label={teamName(at + 1)}>
            <h3>
              <TeamLabel team={at + 1} />
            </h3>
            <ul>
              {seats.map((id) => (
                <li key={id}>
                  <Fitted>{seat(id)?.name}</Fitted>
                  {id === you && <span class="eyebrow">{t.lobby.you}</span>}
                </li>
              ))}
            </ul>
            {seats.length === 0 && <p class="note">{t.taboo.gathering.nobody}</p>}
          </section>
        ))}
      </div>
      {isHost && teams.length > 1 && <Tools teams={teams} />}
    </>
  );
}

function Tools({ teams }: { teams: Teams }) {
  const { online } = useRoom();
  const { settings, change } = useGame<"taboo">();
  const text = t.tabooSetup;
  const arrange = (arranged: Teams) => change(() => ({ lineup: lineupOf(arranged) }));
  // Everyone's team is sent, or the server would move others to even the teams out again.
  const move = (seat: number, team: number) =>
    change(({ lineup }) => ({ lineup: { ...lineupOf(teams), ...lineup, [seat]: team } }));
  return (
    <div class="lineup-tools">
      <Button disabled={!online || isBalanced(teams)} onClick={() => arrange(balanced(teams))}>
        {text.balance}
      </Button>
      <Button disabled={!online} onClick={() => arrange(shuffled(teams))}>{text.shuffle}</Button>
      <SheetButton icon="people" title={text.movePlayers} label={text.movePlayers}>
        <TeamChooser teams={teams} pending={settings.lineup} onMove={move} />
      </SheetButton>
    </div>
  );
}
