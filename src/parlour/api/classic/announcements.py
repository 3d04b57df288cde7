"""The wording of the SYSTEM channel."""

from collections.abc import Sequence

from parlour.games.werewolf.engine.terms import Call, Cause, Role, Winner
from parlour.games.werewolf.engine.village import Victory
from parlour.games.werewolf.knowledge.news import Bulletin, Nightfall
from parlour.games.werewolf.timed.events import PublicEvent, VoteOpened, VotesVoided

START = "The game has started. Look at your role."
_CAUSES = {
    None: "has died",
    Cause.PACK: "was killed by the werewolves",
    Cause.WITCH: "was poisoned",
    Cause.VOTE: "was lynched",
    Cause.HUNTER: "was shot by the hunter",
    Cause.LEFT: "has left the game",
}


def lines(event: PublicEvent, names: Sequence[str], victory: Victory | None) -> list[str]:
    """The victory is given with the game's last event."""
    said = []
    match event:
        case Nightfall():
            said = [f"Night {event.turn} falls on the village."]
        case VoteOpened():
            said = ["The vote is open."]
        case VotesVoided():
            said = [f"Any votes for {names[event.player]} are void."]
        case Bulletin():
            said = _bulletin(event, names)
            if not victory and event.occasion != "departure":
                hunters = (dead.player for dead in event.revealed if dead.role is Role.HUNTER)
                said += [f"{names[hunter]} may fire one last shot." for hunter in hunters]
    if victory:
        said += ["The werewolves win!" if victory.by is Winner.WEREWOLVES else "The village wins!"]
    return said


def _bulletin(news: Bulletin, names: Sequence[str]) -> list[str]:
    roles = {dead.player: dead.role.title() for dead in news.revealed}
    deaths = [
        f"{names[dead.player]} {_CAUSES[dead.cause]}. Role: {roles[dead.player]}."
        for dead in news.deaths
    ]
    if news.occasion == "dawn":
        saved = ["The Witch saved someone!"] * bool(news.rescued_by)
        return [f"Day {news.turn} dawns.", *saved, *(deaths or ["Nobody died tonight."])]
    return deaths or ["Nobody was lynched today."] * (news.call is Call.VOTE)
