import { t } from "../../../messages/index.ts";
import { useRoom } from "../../../room/context.ts";
import { Button } from "../../../ui/Button.tsx";
import { FittedName } from "../../../ui/FittedName.tsx";
import { SheetButton } from "../../../ui/SheetButton.tsx";
import { TeamLabel, TeamMark, teamName } from "../teams.tsx";
import { balanced, isBalanced, lineupOf, shuffled, type Teams, upTo } from "./lineup.ts";
import { useSetup } from "./useSetup.ts";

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
                  <bdi>{seat(id)?.name}</bdi>{" "}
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
  const { change } = useSetup();
  const text = t.tabooSetup;
  const arrange = (arranged: Teams) => change(() => ({ lineup: lineupOf(arranged) }));
  return (
    <div class="lineup-tools">
      <Button disabled={!online || isBalanced(teams)} onClick={() => arrange(balanced(teams))}>
        {text.balance}
      </Button>
      <Button disabled={!online} onClick={() => arrange(shuffled(teams))}>{text.shuffle}</Button>
      <SheetButton icon="people" title={text.movePlayers} label={text.movePlayers}>
        <ByHand teams={teams} />
      </SheetButton>
    </div>
  );
}

/** A row for each player. The rows keep their order, so that none moves during a tap. */
function ByHand({ teams }: { teams: Teams }) {
  const { present, online } = useRoom();
  const { settings, change } = useSetup();
  const shown = lineupOf(teams);
  // Everyone's team is sent, or the server would move others to even the teams out again.
  const move = (seat: number, team: number) =>
    change(({ lineup }) => ({ lineup: { ...shown, ...lineup, [seat]: team } }));

  return (
    <>
      <p class="note centred" role="status">
        {teams.map((seats, at) => t.tabooSetup.teamSize(teamName(at + 1), seats.length))
          .join(" · ")}
      </p>
      {present.map(({ id, name }) => (
        <div key={id} class="row" role="group" aria-label={name}>
          <FittedName class="grow lineup-name" name={name} />
          {upTo(teams.length).map((team) => (
            <button
              key={team}
              class="lineup-choice"
              type="button"
              aria-label={teamName(team)}
              aria-pressed={team === (settings.lineup[id] ?? shown[id])}
              disabled={!online}
              onClick={() => move(id, team)}
            >
              <TeamMark team={team} />
            </button>
          ))}
        </div>
      ))}
    </>
  );
}
