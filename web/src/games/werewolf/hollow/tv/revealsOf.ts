import { t } from "../../../../messages/index.ts";
import type { Bulletin } from "../../../../protocol.gen.ts";
import type { Reveal } from "../../tv/model.ts";
import { count, dawn, death, remark, unmasking } from "../../tv/reveals.ts";
import { newsOf } from "../sentences.ts";
import type { HollowEvent, NameOf } from "../useHollow.ts";

export function revealsOf(event: HollowEvent, nameOf: NameOf): Reveal[] {
  return event.type === "bulletin" ? staged(event, nameOf) : newsOf(event, nameOf).map(remark);
}

/** The count, the headline, and then each death with its card. */
function staged(bulletin: Bulletin, nameOf: NameOf): Reveal[] {
  const { occasion, call, ballots, tallies, deaths, revealed } = bulletin;
  const headlines = newsOf({ ...bulletin, occasion: "play", deaths: [], revealed: [] }, nameOf);
  if (occasion === "dawn" && deaths.length === 0) headlines.push(t.hollow.quietNight);

  const dies = (player: number) => deaths.some((casualty) => casualty.player === player);
  const cards = revealed.map(({ player, role }) => {
    const sentence = dies(player) || call === "bury" ? t.werewolf.was : t.werewolf.is;
    return unmasking(player, nameOf(player), role, sentence(nameOf(player), role));
  });
  return [
    ...occasion === "dawn" ? [dawn()] : [],
    ...tallies.length > 0 ? [count({ ballots, totals: tallies, nameOf })] : [],
    ...headlines.map(remark),
    ...deaths.flatMap(({ player, cause }) => [
      death(player, nameOf(player), cause),
      ...cards.filter(({ unmasks }) => unmasks === player),
    ]),
    ...cards.filter(({ unmasks }) => !dies(unmasks!)),
  ];
}
