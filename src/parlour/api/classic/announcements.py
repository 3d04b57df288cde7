"""The wording of the SYSTEM channel."""

from collections.abc import Sequence

from parlour.games.werewolf.classic import events
from parlour.games.werewolf.engine.terms import Cause, Winner

_CAUSES = {
    None: "has died",
    Cause.PACK: "was killed by the werewolves",
    Cause.WITCH: "was poisoned",
    Cause.VOTE: "was lynched",
    Cause.HUNTER: "was shot by the hunter",
    Cause.LEFT: "has left the game",
}


def lines(event: events.Announcement, names: Sequence[str]) -> list[str]:
    def obituary(fallen: events.Fallen) -> str:
        return f"{names[fallen.player]} {_CAUSES[fallen.cause]}. Role: {fallen.role.title()}."

    match event:
        case events.CardsDealt():
            return ["The game has started. Look at your role."]
        case events.NightFell():
            return [f"Night {event.turn} falls on the village."]
        case events.DawnBroke():
            saved = ["The Witch saved someone!"] * event.saved
            deaths = [obituary(fallen) for fallen in event.deaths] or ["Nobody died tonight."]
            return [f"Day {event.turn} dawns.", *saved, *deaths]
        case events.VoteOpened():
            return ["The vote is open."]
        case events.VoteCounted():
            return [obituary(event.lynched) if event.lynched else "Nobody was lynched today."]
        case events.ShotEarned():
            return [f"{names[event.hunter]} may fire one last shot."]
        case events.ShotFired():
            void = f"Any votes for {names[event.victim.player]} are void."
            return [obituary(event.victim), *[void] * event.voids_votes]
        case events.PlayerLeft():
            return [obituary(event.fallen)]
        case events.GameWon():
            wolves_won = event.winner is Winner.WEREWOLVES
            return ["The werewolves win!" if wolves_won else "The village wins!"]
