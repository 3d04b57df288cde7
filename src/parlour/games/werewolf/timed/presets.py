"""The first game for beginners, and the way back to the full game."""

from msgspec import structs

from parlour.games.werewolf.timed.settings import UnmoderatedSettings


def first_game(settings: UnmoderatedSettings) -> UnmoderatedSettings:
    options = structs.replace(settings.options, has_sheriff=False, hide_cast=False)
    return structs.replace(
        settings, casting="simple", options=options, untimed_first_night=True, introduction=True
    )


def full_game(settings: UnmoderatedSettings) -> UnmoderatedSettings:
    casting = "suggested" if settings.casting == "simple" else settings.casting
    options = structs.replace(settings.options, has_sheriff=True)
    return structs.replace(settings, casting=casting, options=options, untimed_first_night=False)


PRESETS = {"first-game": first_game, "full-game": full_game}
