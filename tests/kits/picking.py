"""The picks of a secret step, in either timed mode of Werewolf."""

from parlour.games.werewolf.timed.picks import Pick


def next_picks(view, random):
    """For each pick that this player has not made: mostly an allowed tile, but sometimes any."""
    sheet = view.me.night
    return [
        Pick(view.prompt_id, index, random.choice([*_tiles_for(pick, sheet, random), None]))
        for index, pick in enumerate(sheet.picks if sheet else [])
        if not pick.is_made
    ]


def _tiles_for(pick, sheet, random):
    is_careful = pick.question and random.random() < 0.7
    return [tile for tile in sheet.tiles if not is_careful or tile in pick.question.allowed]
