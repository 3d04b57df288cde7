import { type GameName, GAMES, mainGameOf } from "../../games/index.ts";
import type { GameModule } from "../../games/module.ts";
import { t } from "../../messages/index.ts";
import type { Score, SeasonLine, SeasonView } from "../../protocol.gen.ts";

export const TALLY_KINDS = ["game", "side", "role", "award"] as const;

export interface Tally extends Score {
  kind: typeof TALLY_KINDS[number];
  label: string;
}

export type Modules = Map<GameName, GameModule>;

/** A heading is `game`, or `game/kind/name`. The ways to play one game count together. */
function read(heading: string) {
  const [game, kind = "game", ...name] = heading.split("/");
  return { game: mainGameOf(game as GameName), kind: kind as Tally["kind"], name: name.join("/") };
}

/** The games whose words the season needs. */
export async function loadModules(season: SeasonView): Promise<Modules> {
  const lines = [season, ...season.earlier].flatMap((each) => each.lines);
  const games = new Set(
    lines.flatMap(({ tallies }) => Object.keys(tallies).map((h) => read(h).game)),
  );
  const loading = [...games].map(async (game) => [game, (await GAMES[game].load()).game] as const);
  return new Map(await Promise.all(loading));
}

/** A player's results in words, the most played first. */
export function talliesOf({ tallies }: SeasonLine, modules: Modules): Tally[] {
  const sums = new Map<string, Tally>();
  for (const [heading, score] of Object.entries(tallies) as [string, Score][]) {
    const { game, kind, name } = read(heading),
      { nameOfSide, nameOfPart, nameOfAward } = modules.get(game)!;
    const nameOf = {
      game: () => t.games[game].title,
      side: nameOfSide,
      role: nameOfPart,
      award: nameOfAward,
    };
    const label = nameOf[kind]?.(name) ?? name, key = `${kind}/${label}`;
    const { wins = 0, games = 0 } = sums.get(key) ?? {};
    sums.set(key, { kind, label, wins: wins + score.wins, games: games + score.games });
  }
  return [...sums.values()].sort((a, b) => b.games - a.games);
}
