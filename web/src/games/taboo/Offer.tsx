import { useRoom } from "../../room/context.ts";
import { SheetButton } from "../../ui/SheetButton.tsx";
import { t } from "./messages/index.ts";
import { MoveButton } from "./MoveButton.tsx";
import { Rosters } from "./Rosters.tsx";
import { Stage } from "./Stage.tsx";
import { TeamChooser } from "./TeamChooser.tsx";
import { teamName } from "./teams.tsx";
import { useTaboo } from "./useTaboo.ts";
import { useTeamNews } from "./useTeamNews.ts";

/** Between turns, until the giver starts the clock. */
export function Offer() {
  const { view, me, you, isHost, hasNames, giver, handOver, settings, play } = useTaboo();
  const { room: { hasClosed, host }, seat } = useRoom();
  const news = useTeamNews().filter(({ turn }) => turn >= view.turn - 1);
  const text = t.taboo.offer;
  const isMine = me?.part === "giver";
  const isHandedOver = (you !== null && view.lenders.includes(you)) ||
    (isMine && settings.onePhone);

  function title() {
    if (isHandedOver) return handOver;
    return you === view.giver ? text.yours : text.theirs(giver);
  }

  function hint() {
    if (isMine || isHandedOver) return text.hints.giver(settings.turnSeconds);
    if (view.timer.endsAt !== null) {
      return view.isLastCall ? text.lastCall(teamName(view.team)) : text.away(giver);
    }
    if (settings.onePhone) return text.hints.onePhone(seat(host)?.name ?? t.lobby.host);
    if (view.lenders.length > 0) return text.hints.borrower(giver);
    if (me?.part === "guesser" || me?.part === "rival") return text.hints[me.part](giver);
    return text.hints.watcher(giver);
  }

  const start = <MoveButton move={{ type: "kickoff", turn: view.turn }}>{text.start}</MoveButton>;
  return (
    <Stage
      title={title()}
      hint={hint()}
      green={hasNames && <Rosters />}
      foot={(isMine || isHandedOver) && start}
    >
      {view.unseenCards === 0 && <p class="panel caution">{text.deckSpent}</p>}
      {view.bestScore !== null && <p class="note centred">{text.toBeat(view.bestScore)}</p>}
      {news.map((line, at) => <p key={at} class="note centred">{line.text}</p>)}
      {isHost && hasNames && !hasClosed && view.teams.length > 1 && (
        <SheetButton
          icon="people"
          title={t.tabooSetup.movePlayers}
          label={t.tabooSetup.movePlayers}
        >
          <TeamChooser
            teams={view.teams.map(({ seats }) => seats)}
            onMove={(seat, team) => play({ type: "change-team", seat, team })}
          />
        </SheetButton>
      )}
    </Stage>
  );
}
