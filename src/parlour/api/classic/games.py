"""/api/games"""

from collections.abc import Callable

from litestar import MediaType, Router, get, post
from litestar.params import FromPath, FromQuery

from parlour.api.classic import messages, shapes, views
from parlour.api.classic.access import caller_and_lobby, player_and_game, require_player
from parlour.api.classic.moves import Mover
from parlour.api.rest import BEARER, HttpRequest, documents_body
from parlour.games.interface import Refusal
from parlour.games.werewolf.knowledge.audiences import DAY, WOLVES
from parlour.rooms import chat
from parlour.rooms.core.codec import parse
from parlour.rooms.core.draft import Draft
from parlour.rooms.core.events import SEATED
from parlour.rooms.runtime.open_room import OpenRoom
from parlour.rooms.seats import seating
from parlour.storage.users import User


@get("/lobby/{code:str}")
async def game_of_lobby(request: HttpRequest, code: FromPath[str]) -> shapes.Game:
    """The game of a lobby, running or finished."""
    user, opened = await caller_and_lobby(request, code)
    require_player(user, opened)
    return views.game(opened)


@get("/{game_id:str}/state")
async def game_state(request: HttpRequest, game_id: FromPath[str]) -> shapes.State:
    """The game as the caller may see it."""
    return views.state(*await player_and_game(request, game_id))


@get("/{game_id:str}/wolf-victim")
async def wolf_victim(request: HttpRequest, game_id: FromPath[str]) -> shapes.Victim | None:
    """Tonight's victim, for the witch in her turn."""
    state = views.state(*await player_and_game(request, game_id))
    if state.own_role != "WITCH":
        raise Refusal("not-your-power")
    if state.current_phase is not shapes.Phase.NIGHT_WITCH:
        raise Refusal("not-your-turn")
    return state.wolf_victim


@get("/{game_id:str}/inspection-result")
async def inspection_result(
    request: HttpRequest, game_id: FromPath[str]
) -> shapes.Inspection | None:
    """The seer's last inspection."""
    state = views.state(*await player_and_game(request, game_id))
    if state.own_role != "SEER":
        raise Refusal("not-your-power")
    return state.last_inspection


@post(
    "/{game_id:str}/actions/vote",
    status_code=200,
    media_type=MediaType.TEXT,
    operation_class=documents_body(shapes.VoteBody),
)
async def vote(request: HttpRequest, game_id: FromPath[str]) -> None:
    """Vote for the wolves' victim by night, or for a lynching by day."""
    user, opened = await player_and_game(request, game_id)
    target = views.position_of(
        opened, parse(await request.body(), shapes.VoteBody).target_player_id
    )
    await _play(user, opened, lambda mover: mover.vote(target))


@post(
    "/{game_id:str}/actions/power",
    status_code=200,
    media_type=MediaType.TEXT,
    operation_class=documents_body(shapes.PowerBody),
)
async def use_power(request: HttpRequest, game_id: FromPath[str]) -> None:
    """Inspect, heal, poison or shoot."""
    user, opened = await player_and_game(request, game_id)
    body = parse(await request.body(), shapes.PowerBody)
    if body.target_player_id is None:
        if body.action_type != "WITCH_HEAL":
            raise Refusal("bad-request", field="targetPlayerId")
        await _play(user, opened, lambda mover: mover.heal(None, body.keep_turn))
        return
    target = views.position_of(opened, body.target_player_id)
    moves: dict[str, Callable[[Mover], None]] = {
        "SEER_INSPECT": lambda mover: mover.inspect(target),
        "WITCH_HEAL": lambda mover: mover.heal(target, body.keep_turn),
        "WITCH_POISON": lambda mover: mover.poison(target, body.keep_turn),
        "HUNTER_SHOOT": lambda mover: mover.shoot(target),
    }
    await _play(user, opened, moves[body.action_type])


@post("/{game_id:str}/actions/skip", status_code=200, media_type=MediaType.TEXT)
async def skip(request: HttpRequest, game_id: FromPath[str]) -> None:
    """End the seer's or the witch's turn."""
    await _play(*await player_and_game(request, game_id), Mover.skip)


@post("/{game_id:str}/transition-to-voting", status_code=200, media_type=MediaType.TEXT)
async def open_vote(request: HttpRequest, game_id: FromPath[str]) -> None:
    """End the discussion."""
    await _play(*await player_and_game(request, game_id), Mover.open_vote)


@get("/{game_id:str}/chat")
async def game_chat(
    request: HttpRequest, game_id: FromPath[str], since: FromQuery[str] = "0"
) -> list[shapes.ChatMessage]:
    """All that the caller may read now, after a message id or a time in epoch milliseconds."""
    user, opened = await player_and_game(request, game_id)
    audiences = opened.audiences(seating.require_seat(opened.room, user.id).id)
    return messages.readable(opened, audiences - {SEATED}, since)


@post("/{game_id:str}/chat", status_code=204, operation_class=documents_body(shapes.GameLine))
async def say_in_game(request: HttpRequest, game_id: FromPath[str]) -> None:
    """Write to the channel of the current phase."""
    user, opened = await player_and_game(request, game_id)
    line = parse(await request.body(), shapes.GameLine)

    def command(draft: Draft) -> None:
        seat, game = seating.require_seat(draft.room, user.id), draft.state
        channel, me = WOLVES if game.step.called else DAY, game.player_at(seat.id)
        try:
            chat.say(draft, seat, channel, line.content)
        except Refusal as refusal:
            if refusal.code == "channel-closed" and not me.alive:
                raise Refusal("you-are-dead") from None
            raise
        if line.channel not in (None, messages.CHANNEL_NAMES[channel]):
            raise Refusal("channel-closed")

    await opened.execute(command)


async def _play(user: User, opened: OpenRoom, move: Callable[[Mover], None]) -> None:
    await opened.execute(lambda draft: move(Mover(draft, user.id)))


router = Router(
    "/games",
    route_handlers=[
        *(game_of_lobby, game_state, wolf_victim, inspection_result),
        *(vote, use_power, skip, open_vote, game_chat, say_in_game),
    ],
    security=BEARER,
    tags=["Games"],
)
