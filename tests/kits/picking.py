"""The picks of a secret step, in either timed mode of Werewolf."""

from parlour.games.werewolf.picks import Pick


def next_picks(view, random):
    """Any tile, allowed or not, for each pick that this player has not made."""
    sheet = view.me.night
    return [
        Pick(view.prompt_id, index, random.choice([*sheet.tiles, None]))
        for index, pick in enumerate(sheet.picks if sheet else [])
        if not pick.is_made
    ]
