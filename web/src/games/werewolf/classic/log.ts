import { lastOf } from "../../../lists.ts";
import type { Fallen, Logged, MoveMade } from "../../../protocol.gen.ts";
import { type Entry, type NameOf, onDay, type Report, report } from "../knowledge/entries.ts";
import { t, wordsFor } from "../messages/index.ts";
import type { Villager } from "../knowledge/villagers.ts";
import { pictureOfRole } from "../messages/roleWords.ts";

type Event = Logged<"classic">["event"];

export function entriesOf(
  log: readonly Logged<"classic">[],
  players: Villager[],
  nameOf: NameOf,
): Entry[] {
  const hunts = log
    .map(({ event }) => event)
    .filter((event) => event.type === "move-made")
    .filter(({ move }) => move === "hunt");
  const wordings: Partial<Record<MoveMade["move"], (actor: string, target: string) => string>> =
    t.classic.secretMoves;

  function secretOf(made: MoveMade): Entry[] {
    const { move, turn, actor, target } = made;
    const wording = wordings[move];
    if (!wording || target === null) return [];
    const tonight = hunts.filter((hunt) => hunt.turn === turn);
    const summary = made === lastOf(tonight) ? huntOf(tonight, nameOf) : [];
    return [{
      type: "secret",
      night: turn,
      lines: [wording(nameOf(actor), nameOf(target))],
      storyLines: move === "hunt" ? summary : undefined,
      portrait: players[actor]?.role ? pictureOfRole(players[actor].role) : undefined,
    }];
  }

  let turn = 1;
  return log.flatMap((logged): Entry | Entry[] => {
    const event = logged.event;
    if ("turn" in event) turn = event.turn;
    switch (event.type) {
      case "night-fell":
        return { type: "heading", text: t.werewolf.night(turn) };
      case "game-won":
        return { type: "heading", text: wordsFor(`victory:${event.winner}`).title };
      case "shot-earned":
        return { type: "note", text: t.classic.shotEarned(nameOf(event.hunter)) };
      case "move-made":
        return secretOf(event);
      default:
        return reportOf(event, logged.at, turn, nameOf) ?? [];
    }
  });
}

function reportOf(event: Event, at: number, turn: number, nameOf: NameOf): Report | undefined {
  const text = t.classic.news;
  // Classic turns over the card of everyone who dies.
  const announce = (
    occasion: "dawn" | "vote" | "shot" | "departure",
    deaths: Fallen[],
    remarks: string[] = [],
  ) => {
    const name = t.werewolf.news[occasion];
    const title = occasion === "departure" ? name : onDay(turn, name);
    const call = occasion === "vote" ? occasion : null;
    return report({ at, turn, occasion, call, title, deaths, revealed: deaths, remarks });
  };
  switch (event.type) {
    case "dawn-broke": {
      const bySeat = [...event.deaths].sort((a, b) => a.player - b.player);
      return announce("dawn", bySeat, event.saved ? [text.saved] : []);
    }
    case "vote-counted": {
      const { lynched, ballots } = event;
      const tally = ballots.length > 0 ? { ballots, nameOf } : undefined;
      if (lynched) return { ...announce("vote", [lynched]), tally };
      return { ...announce("vote", [], [tally ? text.tie : text.noVotes]), tally };
    }
    case "shot-fired": {
      const { victim, voidsVotes } = event;
      return announce("shot", [victim], voidsVotes ? [text.votesVoid(nameOf(victim.player))] : []);
    }
    case "player-left":
      return announce("departure", [event.fallen]);
  }
}

/** One night's hunt in brief: each wolf's last choice, with one sentence for those who agree. */
function huntOf(hunts: MoveMade[], nameOf: NameOf) {
  const preyOf = new Map(hunts.map(({ actor, target }) => [actor, target!]));
  return [...new Set(preyOf.values())].map((prey) => {
    const wolves = [...preyOf.keys()].filter((wolf) => preyOf.get(wolf) === prey);
    return t.story.hunted(wolves.map(nameOf), nameOf(prey));
  });
}
