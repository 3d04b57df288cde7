"""Each refusal's status and text in the classic API."""

from litestar import Response

from parlour.api.classic.shapes import Error
from parlour.games.interface import Refusal

_ERRORS = {
    "unauthorized": (401, "Unauthorized"),
    "bad-credentials": (400, "Invalid credentials"),
    "account-exists": (409, "That username or email is already taken"),
    "bad-username": (400, "A username has 1 to 32 characters and no @, and is not System"),
    "bad-email": (400, "That is not an email address"),
    "bad-password": (400, "A password has at most 72 bytes"),
    "room-not-found": (400, "Lobby not found"),
    "game-not-found": (404, "Game not found"),
    "not-playing": (403, "You are not a player of this game"),
    "not-seated": (403, "You are not a member of this lobby"),
    "not-host": (403, "Only the host can do that"),
    "room-closed": (409, "Lobby is not open"),
    "room-full": (400, "Lobby is full"),
    "too-few-players": (400, "A game needs at least {fewest} players"),
    "not-all-ready": (409, "All players must be ready"),
    "game-over": (409, "The game is over"),
    "paused": (409, "The game is paused"),
    "dead-voter": (400, "Dead players cannot vote"),
    "you-are-dead": (400, "Dead players cannot do that"),
    "not-your-power": (403, "Your role cannot do that"),
    "not-your-turn": (409, "You cannot do that in this phase"),
    "channel-closed": (409, "You cannot write to that channel now"),
    "life-potion-spent": (409, "Heal potion already used"),
    "death-potion-spent": (409, "Poison potion already used"),
    "no-shot": (400, "The hunter has one shot, after his death"),
    "not-targetable": (400, "The target is not a living player of this game"),
    "cannot-eat-wolf": (400, "Werewolves cannot attack a werewolf"),
    "not-a-victim": (400, "Only tonight's victim can be healed"),
    "text-blank": (400, "A message cannot be blank"),
    "text-too-long": (400, "A message has at most {most} characters"),
    "body-too-large": (400, "The request body is too large"),
    "too-many-requests": (429, "Too many requests. Try again later"),
    "stored-too-much": (429, "Your address has stored all that it may today"),
    "server-full": (503, "The server has no space for anything new"),
    "hosting-password": (403, "Hosting on this server needs a password"),
    "hosting-is-local": (403, "Only people on the server's own network can host"),
    "name-refused": (400, "That name is not allowed on this server"),
    "text-refused": (400, "That message has a word that is not allowed on this server"),
    "log-full": (409, "This room has reached its limit of messages and moves"),
    "no-such-route": (404, "No such route"),
    "method-not-allowed": (405, "Method not allowed"),
    "storage-unavailable": (503, "The server cannot reach its database. Try again shortly"),
    "room-damaged": (500, "This room is damaged, and cannot be opened"),
    "internal-error": (500, "Internal server error"),
}


def render_refusal(refusal: Refusal) -> Response[Error]:
    if refusal.code in _ERRORS:
        status, text = _ERRORS[refusal.code]
        return Response(Error(text.format_map(refusal.details)), status_code=status)
    field = refusal.details.get("field")
    text = (
        f"Missing or invalid {field}" if field else "The request is not the JSON that was expected"
    )
    return Response(Error(text), status_code=400)
