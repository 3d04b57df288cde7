"""The settings of a set-up that version 0.2.0 saved, in the library or in a file."""

from parlour.storage.upgrades import Json, one_set_of_defaults, one_timed_game


def upgraded(game: str | None, settings: Json) -> Json:
    one_set_of_defaults.upgrade_setup(game, settings)
    return one_timed_game.settings(settings) if game == "classic" else settings
