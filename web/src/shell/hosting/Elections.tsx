import type { ComponentChildren } from "preact";
import { t } from "../../messages/index.ts";
import type { Election, SeatView } from "../../protocol.gen.ts";
import { useRoom } from "../../room/context.ts";
import { useIsPast } from "../../room/useIsPast.ts";
import { Button } from "../../ui/Button.tsx";
import { useSettling } from "../../ui/settling.ts";
import { SheetButton } from "../../ui/SheetButton.tsx";
import { Table } from "../../ui/Table.tsx";
import { useTileOf } from "../../room/useTileOf.ts";
import "./hosting.css";

/** Once the host or the game master has been away for a while, the others can vote for a new one. */
export function Elections() {
  const { room, you, isHost, isRunning, online, seat, send } = useRoom();
  const { hostElection, masterElection } = t.room;
  const mayReturn = you === room.maker && !isHost && !isRunning && room.tools.length > 0;
  const isOneVoteEnough = useIsPast(room.hostElection?.oneVoteFrom ?? null);
  const isHostAway = useIsPast(room.hostElection?.opensAt ?? null);
  useSettling(mayReturn || isOneVoteEnough);
  const takeOver = you !== null && (mayReturn || isOneVoteEnough) && (
    <Button
      look={isHostAway ? "plain" : "quiet"}
      icon="crown"
      disabled={!online}
      onClick={() => send({ type: "back-host", seat: you })}
    >
      {mayReturn ? hostElection.hostAgain : hostElection.host}
    </Button>
  );
  return (
    <>
      <Banner
        election={room.hostElection}
        text={hostElection}
        absent={seat(room.host)}
        choiceOf={(voter) => voter.backs}
        vote={(seat) => send({ type: "back-host", seat })}
        shortcut={takeOver}
      />
      {!isHostAway && takeOver}
      {/* A vote for the host counts for the console too, while one person has both. */}
      <Banner
        election={room.master === room.host ? null : room.masterElection}
        text={masterElection}
        absent={seat(room.master)}
        choiceOf={(voter) => voter.backsMaster}
        vote={(seat) => send({ type: "back-master", seat })}
      />
    </>
  );
}

interface BannerProps {
  election: Election | null;
  text: typeof t.room.masterElection;
  absent?: SeatView;
  choiceOf: (voter: SeatView) => number | null;
  vote: (candidate: number) => void;
  /** Shown instead of the vote, to somebody who needs none. */
  shortcut?: ComponentChildren;
}

function Banner(props: BannerProps) {
  const { election, text, absent, shortcut } = props;
  const isOpen = useIsPast(election?.opensAt ?? null);
  return (
    <div role="status">
      {isOpen && election && absent && (
        <div class="row room-banner">
          <p class="grow">{text.away(absent.name)}</p>
          {shortcut || (
            <SheetButton icon="crown" title={text.choose} label={text.choose}>
              <Candidates {...props} election={election} />
            </SheetButton>
          )}
        </div>
      )}
    </div>
  );
}

function Candidates({ election, text, choiceOf, vote }: BannerProps & { election: Election }) {
  const { present, you } = useRoom(), tileOf = useTileOf();
  const voters = present.filter(({ id }) => election.voters.includes(id));
  const me = voters.find(({ id }) => id === you);
  const votesFor = (id: number) => voters.filter((voter) => choiceOf(voter) === id).length;
  return (
    <>
      <p>{me ? text.hint(election.votesNeeded) : text.noVote}</p>
      <Table
        label={t.lobby.people}
        tiles={election.candidates.map((id) =>
          tileOf(id, [{ text: t.room.hostElection.votes(votesFor(id)) }])
        )}
        picking={me && { selected: [choiceOf(me) ?? -1], tap: vote }}
      />
    </>
  );
}
