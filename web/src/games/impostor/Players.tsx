import { useRoom } from "../../room/context.ts";
import { presenceNotes, useTileOf } from "../../room/useTileOf.ts";
import { type Picking, Table } from "../../ui/Table.tsx";
import type { Tile } from "../../ui/Tile.tsx";
import { t } from "./messages/index.ts";
import { useImpostor } from "./useImpostor.ts";

/** The players in the order in which they speak, with the words that they have typed. */
export function Players({ picking }: { picking?: Picking }) {
  const { seat, isOffline } = useRoom(), tileOf = useTileOf();
  const { view, me, settings, wordsOf } = useImpostor();
  const { order, awaited, step, ballots, accused, scores } = view, text = t.impostor.status;
  const isScored = step === "result" || step === "over";
  const unmasked = view.played[view.played.length - 1]?.fates.map(({ impostor }) => impostor);
  const lit = { count: accused, result: unmasked, over: view.winners }[step as string] ??
    view.caught;

  function tileFor(id: number): Tile {
    const isSpeaking = step === "clue" && awaited.includes(id);
    const offline = !settings.onePhone && step !== "over" && isOffline(seat(id));
    const votes = ballots.filter(({ candidate }) => candidate === id).length;
    return {
      ...tileOf(id, [
        ...presenceNotes({ isMe: id === me?.player, offline }),
        ...(isScored ? [] : wordsOf(id)).map((word) => ({ text: word })),
        !isScored && view.lookedAgain.includes(id) && { text: text.lookedAgain, badge: "eye" },
        isSpeaking && { text: text.clue, badge: "chat" },
        (step === "look" || step === "vote") && !awaited.includes(id) &&
        { text: text[step], badge: "check" },
      ]),
      isLit: isSpeaking || lit.includes(id),
      count: isScored
        ? { value: scores[id]!, label: t.impostor.points(scores[id]!) }
        : votes > 0
        ? { value: votes, label: t.parts.votes(votes) }
        : undefined,
      pointsAt: isScored ? undefined : ballots.find(({ voter }) => voter === id)?.candidate,
    };
  }

  return <Table label={t.parts.players} tiles={order.map(tileFor)} picking={picking} fills />;
}
