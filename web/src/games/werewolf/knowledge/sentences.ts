import { inTurn } from "../../../messages/inTurn.ts";
import type {
  Bulletin,
  Call,
  Clue,
  ElectionTied,
  HunchHeard,
  Logged,
  Outcome,
  OwnRole,
  Rumour,
} from "../../../protocol.gen.ts";
import { totalsOf } from "../../parts/totals.ts";
import { t, wordsFor } from "../messages/index.ts";
import type { Facts } from "../messages/roleEntry.ts";
import { wordsOf } from "../messages/roleWords.ts";
import { correctionOf } from "./corrections.ts";
import { deathOf, type NameOf } from "./entries.ts";
import { suspectsIn } from "./suspects.ts";

interface Subject {
  actors?: number[];
  players?: number[];
  role?: Facts["role"];
  side?: Facts["side"];
  ownRole?: OwnRole | null;
}

function factsOf(
  { actors = [], players = [], role, side, ownRole }: Subject,
  nameOf: NameOf,
): Facts {
  return {
    actors: actors.map(nameOf),
    names: players.map(nameOf),
    role: role ?? null,
    side: side ?? null,
    identity: role ? wordsOf(ownRole ?? role).identity : t.werewolf.onSide[side ?? "villagers"],
  };
}

const said = (lines: (string | false | null | undefined)[]) =>
  lines.filter((line): line is string => Boolean(line));

/** Whether the village has its eyes closed for this call. */
export const isSecret = (call: Call | null) => Boolean(call && wordsFor(`call:${call}`).sleep);

export const isOwnCall = (call: Call | null) => Boolean(call?.startsWith("own-"));

export const mayGoStale = ({ topic }: Clue) => ["vision", "scent", "peek"].includes(topic);

export function clueOf(clue: Clue, nameOf: NameOf) {
  const sentence = wordsFor(`clue:${clue.topic}`)(factsOf(clue, nameOf));
  return mayGoStale(clue) ? t.werewolf.dated(clue.turn, sentence) : sentence;
}

export function rumourOf(rumour: Rumour, nameOf: NameOf) {
  return wordsFor(`rumour:${rumour.topic}`)(factsOf(rumour, nameOf));
}

export function tieOf({ tallies, drawn }: ElectionTied, nameOf: NameOf) {
  if (drawn !== null) return t.werewolf.lotDrawn(nameOf(drawn));
  const most = Math.max(...tallies.map(({ votes }) => votes));
  const tied = tallies.filter(({ votes }) => votes === most);
  return t.werewolf.electionTied(tied.map(({ candidate }) => nameOf(candidate)));
}

export function headlineOf({ call, vote, actors, targets }: Bulletin, nameOf: NameOf) {
  const sentence = vote ? wordsFor(`verdict:${vote}`) : call && wordsFor(`play:${call}`);
  return sentence?.(factsOf({ actors, players: targets }, nameOf));
}

/** What an event kept from the village until the end, if anything. */
export function secretsOf(event: Logged["event"], nameOf: NameOf): string[] {
  switch (event.type) {
    case "outcome":
      return [
        ...isSecret(event.call) || event.correction ? choiceOf(event, nameOf) : [],
        ...causesOf(event, nameOf),
        ...event.deaths
          .filter(({ when }) => when === "dawn")
          .map(({ player, cause }) => deathOf(nameOf(player), cause)),
        ...effectsOf(event, nameOf),
      ];
    case "pack-voted":
      return totalsOf(event.ballots).map(({ candidate: prey }) => {
        const wolves = event.ballots.filter(({ candidate }) => candidate === prey);
        return t.werewolf.wolvesChose(wolves.map(({ voter }) => nameOf(voter)), nameOf(prey));
      });
    case "girl-peeked":
      return said([
        t.roles["little-girl"].peeked(nameOf(event.girl), event.glimpsed.map(nameOf)),
        event.wasSeen && t.roles["little-girl"].seen,
      ]);
    default:
      return [];
  }
}

/** What was chosen in a play. */
export function choiceOf(
  outcome: Partial<Outcome> & Pick<Outcome, "call" | "decision" | "named">,
  nameOf: NameOf,
): string[] {
  const { call, vote, named, decision: { targets = [] } } = outcome;
  if (outcome.correction) return [correctionOf(outcome.correction, nameOf)];
  if (outcome.ownRole && isOwnCall(call)) {
    return [t.master.own.chose(outcome.ownRole.name, targets.map(({ player }) => nameOf(player)))];
  }
  if (call === "brew") {
    const potions = targets.map(({ player, heal }) =>
      (heal ? t.roles.witch.healed : t.roles.witch.poisoned)(nameOf(player))
    );
    return potions.length > 0 ? potions : [t.roles.witch.noPotion];
  }
  const players = named.length > 0 ? named : targets.map(({ player }) => player);
  const sentence = vote ? wordsFor(`verdict:${vote}`) : call && wordsFor(`play:${call}`);
  return said([sentence?.(factsOf({ ...outcome, players }, nameOf))]);
}

/** What a play hides from the village, such as an infection or a rescue. */
export const twistsOf = (outcome: Outcome, nameOf: NameOf) => [
  ...causesOf(outcome, nameOf),
  ...effectsOf(outcome, nameOf),
];

/** The twists that come before a play's deaths. */
function causesOf(outcome: Outcome, nameOf: NameOf): string[] {
  const { call, decision: { targets = [], anotherVote }, rescued, turned } = outcome;
  return said([
    ...targets.flatMap(({ player, infect }) => [
      infect && t.roles["vile-father-of-wolves"].infected(nameOf(player)),
      infect && !turned.includes(player) &&
      t.roles["vile-father-of-wolves"].resisted(nameOf(player)),
      call === "bury" && t.roles["devoted-servant"].took(nameOf(player)),
    ]),
    anotherVote && t.roles["stuttering-judge"].asked,
    ...rescued.map(({ player, by }) => wordsFor(`rescue:${by}`)?.(nameOf(player))),
  ]);
}

/** The twists that follow from them. */
export function effectsOf({ turned, contaminated = [], disarmed }: Outcome, nameOf: NameOf) {
  return said([
    ...turned.map((player) => t.werewolf.turned(nameOf(player))),
    ...contaminated.map((player) => t.werewolf.contaminated(nameOf(player))),
    disarmed.length > 0 && t.werewolf.disarmed(disarmed.map(nameOf)),
  ]);
}

export function hunchOf({ tallies, turn }: HunchHeard, nameOf: NameOf) {
  const text = t.night.hunch, [most, next] = suspectsIn(tallies);
  if (!most) return { lines: [tallies.length > 0 ? text.split : text.nobody], brief: text.split };
  const names = most.players.map(nameOf);
  const runnersUp = next ? [text.next(next.players.map(nameOf), next.votes)] : [];
  return {
    lines: [text.most(names, most.votes), ...runnersUp],
    brief: inTurn(t.narrator.hunch, turn)(names),
  };
}
