"""A kit for each game in the catalogue. `tests/games/test_every_game.py` does the rest."""

from tests.kits.game_master import GameMasterKit
from tests.kits.impostor import ImpostorKit
from tests.kits.taboo import TabooKit
from tests.kits.timed import ClassicKit, MillersHollowKit

KITS = {
    **{
        "-".join([kit.name, *[night] * (night == "called"), *[day] * (day == "trials")]): kit(
            night, day
        )
        for kit in (ClassicKit, MillersHollowKit)
        for night in ("together", "called")
        for day in ("vote", "trials")
    },
    "game-master": GameMasterKit(),
    "taboo": TabooKit(),
    "impostor": ImpostorKit(),
}
