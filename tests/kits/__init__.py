"""A kit for each game in the catalogue. `tests/games/test_every_game.py` does the rest."""

from tests.kits.classic import ClassicKit
from tests.kits.game_master import GameMasterKit
from tests.kits.impostor import ImpostorKit
from tests.kits.taboo import TabooKit
from tests.kits.unmoderated import UnmoderatedKit

KITS = {
    kit.name: kit
    for kit in [ClassicKit(), UnmoderatedKit(), GameMasterKit(), TabooKit(), ImpostorKit()]
}
