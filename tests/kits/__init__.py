"""A kit for each game in the catalogue. `tests/games/test_every_game.py` does the rest."""

from tests.kits.game_master import GameMasterKit
from tests.kits.impostor import ImpostorKit
from tests.kits.taboo import TabooKit
from tests.kits.timed import ClassicKit, MillersHollowKit

KITS = {
    "classic": ClassicKit("together"),
    "classic-called": ClassicKit("called"),
    "millers-hollow": MillersHollowKit("together"),
    "millers-hollow-called": MillersHollowKit("called"),
    "game-master": GameMasterKit(),
    "taboo": TabooKit(),
    "impostor": ImpostorKit(),
}
