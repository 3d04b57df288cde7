import type { Signal } from "@preact/signals";
import type { Offer, Poll } from "../../../../protocol.gen.ts";
import { Segments, Select } from "../../../../ui/fields.tsx";
import { Fitted } from "../../../../ui/Fitted.tsx";
import { Table } from "../../../../ui/Table.tsx";
import type { TileNote } from "../../../../ui/Tile.tsx";
import { ActionButton } from "../../../parts/Action.tsx";
import { t, wordsFor } from "../../messages/index.ts";
import { plainTile } from "../../village/tiles.tsx";
import { useConsole } from "../useGameMaster.ts";
import { type FormProps, Turn } from "./Turn.tsx";
import { useDraft } from "./useDraft.ts";

type Ballots = Poll["ballots"];
type Hands = Partial<Record<number, number>>;

const WAYS = ["totals", "voters", "phones"] as const;

/** One vote. It adds up raised hands, ballots that the master enters and ballots from phones. */
export function VoteForm(props: FormProps) {
  const { offer } = props;
  const { desk, players, nameOf, command } = useConsole();
  const way = useDraft<typeof WAYS[number]>("way", desk.poll?.isOpen ? "phones" : "totals");
  const hands = useDraft<Hands>("hands", {});
  const text = t.master.vote;

  const cast = desk.poll?.ballots ?? {};
  const ballots = offer.voters.flatMap((voter) => {
    const candidate = cast[voter] ?? null;
    return candidate === null ? [] : [{ voter, candidate }];
  });
  const totals = offer.targets
    .map((candidate) => ({ candidate, votes: hands.value[candidate] ?? 0 }))
    .filter(({ votes }) => votes > 0);
  const votes = totals.reduce((sum, total) => sum + total.votes, ballots.length);
  const withoutVotes = offer.mayPass ? text.skip : text.enter;
  const ways = WAYS.filter((name) => name !== "phones" || players.some((p) => p.hasPhone));
  return (
    <Turn
      {...props}
      label={votes > 0 ? text.count(votes) : withoutVotes}
      decision={votes > 0 || offer.mayPass ? { ballots, totals } : undefined}
      announcements={desk.extraVotes.flatMap(({ by, candidate, votes }) =>
        wordsFor(`votes:${by}`)?.announced?.(nameOf(candidate), votes) ?? []
      )}
      notes={useReminders(offer, cast)}
    >
      <Segments
        label={text.how}
        value={way.value}
        options={ways}
        describe={(name) => text.ways[name]}
        onChange={(name) => way.value = name}
      />
      {way.value === "totals" && ballots.length > 0 && (
        <p class="note">{text.counted(ballots.map(({ voter }) => nameOf(voter)))}</p>
      )}
      {way.value === "totals" && <Totals candidates={offer.targets} hands={hands} />}
      {way.value === "voters" && (
        <div class="list roll">
          {offer.voters.map((voter) => (
            <Select
              key={voter}
              label={nameOf(voter)}
              value={cast[voter] ?? null}
              options={[null, ...offer.targets.filter((candidate) => candidate !== voter)]}
              describe={(candidate) =>
                candidate === null ? wordsFor("mark:cant-vote") : nameOf(candidate)}
              onChange={(candidate) => command({ type: "enter-ballot", voter, candidate })}
            />
          ))}
        </div>
      )}
      {way.value === "phones" && <Phones voters={offer.voters} cast={cast} />}
    </Turn>
  );
}

function useReminders({ call, voters }: Offer, cast: Ballots) {
  const { desk, square, players, options, nameOf } = useConsole();
  const text = t.master.vote;
  const banned = players.filter(({ alive, position }) => alive && !voters.includes(position));
  const bans = banned.length > 0 ? [text.banned(banned.map(({ name }) => name))] : [];
  if (call === "elect") return bans;

  const countsTwice = (voter: number) =>
    options.sheriffVotesTwice !== false && square!.players[voter]?.sheriff && !(voter in cast);
  return [
    ...bans,
    ...voters.filter(countsTwice).map((sheriff) => text.double(nameOf(sheriff))),
    ...desk.extraVotes.flatMap(({ by, candidate }) =>
      wordsFor(`votes:${by}`)?.added?.(nameOf(candidate)) ?? []
    ),
  ];
}

function Totals({ candidates, hands }: { candidates: number[]; hands: Signal<Hands> }) {
  const { nameOf } = useConsole();
  const text = t.master.vote;
  return (
    <ul class="counters">
      {candidates.map((candidate) => {
        const [name, votes] = [nameOf(candidate), hands.value[candidate] ?? 0];
        const set = (count: number) => hands.value = { ...hands.value, [candidate]: count };
        return (
          <li key={candidate} data-counted={votes > 0}>
            <button
              type="button"
              aria-label={text.fewer(name)}
              disabled={votes === 0}
              onClick={() => set(votes - 1)}
            >
              −
            </button>
            <button type="button" aria-label={text.more(name)} onClick={() => set(votes + 1)}>
              <Fitted>{name}</Fitted>
              <strong aria-hidden="true" data-count={votes || "+"} />
            </button>
            <span class="visually-hidden" role="status">{t.parts.votes(votes)}</span>
          </li>
        );
      })}
    </ul>
  );
}

function Phones({ voters, cast }: { voters: number[]; cast: Ballots }) {
  const { desk, players, nameOf, command } = useConsole();
  const text = t.master.vote;
  const withPhone = voters.filter((voter) => players[voter]?.hasPhone);
  const open = { label: text.open, run: () => command({ type: "open-poll" }) };

  function notesOn(voter: number): TileNote[] {
    const candidate = cast[voter];
    if (candidate === undefined) return [{ text: t.master.deal.unseen }];
    const vote = candidate === null ? text.abstained : text.voted(nameOf(candidate));
    return [{ text: vote }];
  }

  return (
    <>
      {desk.poll?.isOpen
        ? (
          <Table
            label={text.ways.phones}
            tiles={withPhone.map((at) => ({ ...plainTile(players[at]!), notes: notesOn(at) }))}
          />
        )
        : <ActionButton look="plain" action={open} />}
      <p class="note">{text.phonesHint}</p>
    </>
  );
}
