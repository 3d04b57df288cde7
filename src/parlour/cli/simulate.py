"""`parlour simulate`: let bots play Millers Hollow."""

import sys
from collections import Counter
from typing import Literal

import click
import msgspec

from parlour.cli.options import json_option, option
from parlour.games.interface import Refusal
from parlour.games.werewolf.casting import setup
from parlour.games.werewolf.casting.composition import FEWEST_PLAYERS, MOST_PLAYERS
from parlour.games.werewolf.casting.suggestions import suggested_cards
from parlour.games.werewolf.engine.terms import Role, Side
from parlour.games.werewolf.timed import simulation
from parlour.games.werewolf.timed.settings import PRESETS, BotKind, TimedSettings

_USUAL_PLAYERS = 12
_KINDS = click.Choice(["quiet", "talking"])

_PROBLEMS = {
    "no-wolf": "the cast has no wolf",
    "no-villager": "the cast has only wolves",
    "too-few-players": "a game takes at least {fewest} players",
    "too-many-players": "a game takes at most {most} players",
    "more-roles-than-players": "there are {roles} roles for {players} players",
    "too-many-of-role": "the cast may hold at most {most} of {role}",
    "too-few-of-role": "the cast must hold {fewest} of {role}, or none",
    "actor-card-count": "the cast leaves no spare card for the actor",
}


def _roles(_context: click.Context, _option: click.Parameter, text: str | None) -> list[Role]:
    names = [name.strip().lower() for name in (text or "").split(",") if name.strip()]
    for name in names:
        if name not in list(Role):
            raise click.BadParameter(f"{name!r} is not one of {', '.join(Role)}")
    return list(map(Role, names))


@click.command()
@option(
    "--players",
    type=click.IntRange(FEWEST_PLAYERS, MOST_PLAYERS),
    help=f"[default: one for each role, or {_USUAL_PLAYERS}]",
)
@option("--games", type=click.IntRange(1), default=1000, show_default=True)
@option("--seed", type=int, default=0, show_default=True)
@option(
    "--roles",
    callback=_roles,
    metavar="A,B,…",
    help="Villagers fill the other seats. [default: the suggested cast]",
)
@option(
    "--casting",
    type=click.Choice(["suggested", "simple", "surprise"]),
    help="In place of --roles. The first game's cast is simple, and the seed draws a surprise.",
)
@option("--village-bots", type=_KINDS, default="talking", show_default=True)
@option("--wolf-bots", type=_KINDS, default="talking", show_default=True)
@json_option
def simulate(
    players: int | None,
    games: int,
    seed: int,
    roles: list[Role],
    casting: Literal["suggested", "simple", "surprise"] | None,
    village_bots: BotKind,
    wolf_bots: BotKind,
    as_json: bool,
) -> None:
    """Let bots play Millers Hollow, and count who wins."""
    seats = list(range(players or len(roles) or _USUAL_PLAYERS))
    if roles and casting:
        raise click.UsageError("Give either --roles or --casting.")
    settings = TimedSettings(casting or "suggested")
    if roles:
        settings = TimedSettings("custom", setup.cast_of(roles), suggested_cards(roles))
    elif casting == "simple":
        settings = PRESETS["first-game"](settings)
    settings = setup.with_cast_drawn(settings, len(seats), str(seed), {})
    kinds = {village_bots: Side.VILLAGERS, wolf_bots: Side.WEREWOLVES}
    settings.bots = "talking" if "talking" in kinds else "quiet"
    for problem in setup.problems(settings, seats):
        raise click.ClickException(f"Cannot play: {_explain(problem)}.")
    cast = setup.preview(settings, seats).cast or {}
    played = simulation.bot_games(settings, seats, games, seed, kinds.get("quiet"))
    with click.progressbar(
        played, games, "Playing", file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as progress:
        result = simulation.summarise(progress)
    if as_json:
        setting = {"players": len(seats), "seed": seed, "cast": cast}
        click.echo(msgspec.json.encode(msgspec.to_builtins(result) | setting))
        return
    click.echo(", ".join(f"{count} {role}" for role, count in cast.items()))
    for winner, wins in Counter(result.wins).most_common():
        if wins:
            click.echo(f"{wins / games:6.1%}  {winner}")
    click.echo(f"{games} games of {result.mean_turns} turns on average")


def _explain(problem: Refusal) -> str:
    return _PROBLEMS.get(problem.code, problem.code).format_map(problem.details)
