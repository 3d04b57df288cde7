import { useSignal } from "@preact/signals";
import type { Offer, Poll } from "../../../../protocol.gen.ts";
import { Segments } from "../../../../ui/fields.tsx";
import type { Picking } from "../../../../ui/Table.tsx";
import { type Action, ActionButton } from "../../../parts/Action.tsx";
import { totalsOf } from "../../../parts/totals.ts";
import { t, wordsFor } from "../../messages/index.ts";
import { useConsole } from "../useGameMaster.ts";
import { ConsoleTable } from "./ConsoleTable.tsx";
import { type FormProps, Turn } from "./Turn.tsx";
import { useDraft } from "./useDraft.ts";

type Ballots = Poll["ballots"];
type Way = keyof typeof t.master.vote.ways;

/** A way to use the table, and the buttons that go with it. */
interface Entry {
  picking: Picking;
  hint?: string;
  actions: (Action | false)[];
}

const SPEECH_SECONDS = 30;

/** One vote. It adds up raised hands, ballots that the master enters and ballots from phones. */
export function VoteForm(props: FormProps) {
  const { offer } = props;
  const { view: { accused }, desk, players, nameOf, command } = useConsole();
  const way = useDraft<Way>("way", "hands"), text = t.master.vote;
  const candidates = accused.length > 0 ? accused : offer.targets;
  const hands = useHands(candidates);
  const entries = { hands, voters: useVoters(offer, candidates), accused: useAccused(offer) };
  const { picking, hint = text.hints[way.value], actions } = entries[way.value];

  const cast = desk.poll?.ballots ?? {};
  const ballots = offer.voters.flatMap((voter) => {
    const candidate = cast[voter] ?? null;
    return candidate === null ? [] : [{ voter, candidate }];
  });
  const spareBallots = offer.voters.filter((voter) => accused.length > 0 && cast[voter] === null);
  const decision = {
    ballots,
    totals: totalsOf(hands.raised),
    spareBallots,
    spareHands: hands.toSpare,
  };
  const toSpare = spareBallots.length + hands.toSpare;
  const votes = ballots.length + hands.raised.length + toSpare;
  const marks = {
    ballots,
    spares: spareBallots,
    totals: totalsOf([...ballots, ...hands.raised]),
    done: { players: Object.keys(cast).map(Number), text: t.timed.ballot.voted },
  };
  const askThePhones = !desk.poll?.isOpen && players.some(({ hasPhone }) => hasPhone) &&
    { label: text.open, run: () => command({ type: "open-poll" }) };
  return (
    <Turn
      {...props}
      label={votes > 0 ? text.count(votes) : offer.mayPass ? text.skip : text.enter}
      decision={votes > 0 || offer.mayPass ? decision : undefined}
      announcements={desk.extraVotes.flatMap(({ by, candidate, votes }) =>
        wordsFor(`votes:${by}`)?.announced?.(nameOf(candidate), votes) ?? []
      )}
      isSilent={way.value !== "hands"}
      notes={[hint, toSpare > 0 && t.trials.votesToSpare(toSpare), ...useReminders(offer, cast)]}
      green={<ConsoleTable picking={picking} marks={marks} />}
    >
      <div class="row vote-tools">
        {[...actions, askThePhones].map((action) =>
          action && <ActionButton key={action.label} action={action} look="plain" />
        )}
      </div>
      <Segments<Way>
        label={text.how}
        value={way.value}
        options={offer.call === "vote" ? ["hands", "voters", "accused"] : ["hands", "voters"]}
        describe={(name) => text.ways[name]}
        onChange={(name) => way.value = name}
      />
      {way.value === "hands" && ballots.length > 0 && (
        <p class="note">{text.counted(ballots.map(({ voter }) => nameOf(voter)))}</p>
      )}
    </Turn>
  );
}

function useHands(candidates: number[]) {
  const { view, desk: { poll }, command } = useConsole(), isTrial = view.accused.length > 0;
  // In the order in which they were counted. Null is a hand to spare the accused.
  const draft = useDraft<(number | null)[]>("raised", poll?.hands ?? []);
  const counted = draft.value.filter((hand) => hand === null ? isTrial : candidates.includes(hand));
  // The draft keeps up with quick taps, and the server's copy outlasts an undo.
  const set = (hands: (number | null)[]) =>
    command({ type: "note-hands", hands: draft.value = hands });
  const add = (hand: number | null) => void set([...counted, hand]);
  return {
    raised: counted.flatMap((candidate) => candidate === null ? [] : { candidate }),
    toSpare: counted.filter((hand) => hand === null).length,
    picking: { targets: candidates, tap: add, isCounting: true },
    hint: undefined,
    actions: [
      isTrial && { label: t.trials.spare, run: () => add(null) },
      {
        label: t.master.vote.takeBack,
        run: counted.length > 0 ? () => set(counted.slice(0, -1)) : undefined,
      },
    ],
  };
}

function useVoters({ voters }: Offer, candidates: number[]): Entry {
  const { view, nameOf, command } = useConsole();
  const chosen = useSignal<number | null>(null), voter = chosen.value;
  if (voter === null) {
    return { picking: { targets: voters, tap: (tapped) => chosen.value = tapped }, actions: [] };
  }

  function enter(candidate: number | null, isWithdrawn = false) {
    command({ type: "enter-ballot", voter: voter!, candidate, isWithdrawn });
    chosen.value = null;
  }

  return {
    picking: {
      targets: [voter, ...candidates],
      selected: [voter],
      tap: (tapped) => tapped === voter ? enter(null, true) : enter(tapped),
    },
    hint: t.master.vote.whom(nameOf(voter)),
    actions: [view.accused.length > 0 && { label: t.trials.spare, run: () => enter(null) }],
  };
}

function useAccused({ targets }: Offer): Entry {
  const { view: { accused }, nameOf, command } = useConsole();
  const toggled = (player: number) =>
    accused.includes(player) ? accused.filter((other) => other !== player) : [...accused, player];
  return {
    picking: {
      targets,
      selected: accused,
      tap: (player) => command({ type: "name-accused", players: toggled(player) }),
    },
    actions: accused.map((speaker) => ({
      label: t.master.trial.letSpeak(nameOf(speaker)),
      run: () => command({ type: "set-timer", seconds: SPEECH_SECONDS, isPaused: false, speaker }),
    })),
  };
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
