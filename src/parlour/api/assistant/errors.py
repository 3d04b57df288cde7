"""Each refusal's code, type and status in the Assistant API."""

from typing import Any

from litestar import MediaType, Response

from parlour.api.assistant.shapes import Error
from parlour.games.interface import Refusal

_ERRORS = {
    "bad-request": (1, "BAD_REQUEST", "The request is malformed, or breaks a limit."),
    "hosting-password": (1, "BAD_REQUEST", "Hosting on this server needs a password."),
    "hosting-is-local": (1, "BAD_REQUEST", "Only people on the server's own network can host."),
    "name-refused": (1, "BAD_REQUEST", "That name is not allowed on this server."),
    "another-user": (2, "UNAUTHORIZED", "A token gives access to its own user only."),
    "account-exists": (3, "EMAIL_EXISTS", "That address is already registered."),
    "no-such-route": (4, "NOT_FOUND", "There is no such thing."),
    "internal-error": (5, "INTERNAL_SERVER_ERROR", "The server has failed."),
    "storage-unavailable": (5, "INTERNAL_SERVER_ERROR", "The database cannot be reached."),
    "server-full": (5, "INTERNAL_SERVER_ERROR", "The server has no space for anything new."),
    "bad-credentials": (7, "BAD_CREDENTIALS", "Wrong address or password."),
    "name-taken": (8, "PLAYERS_NAME_NOT_UNIQUE", "Two players have the same name."),
    "no-wolf": (9, "NO_WEREWOLF_IN_GAME_COMPOSITION", "Nobody is a werewolf."),
    "no-villager": (10, "NO_VILLAGER_IN_GAME_COMPOSITION", "Everybody is a werewolf."),
    "owner-is-playing": (11, "GAME_MASTER_HAS_ON_GOING_GAMES", "Finish or cancel your game first."),
    "not-your-game": (12, "GAME_DOESNT_BELONG_TO_USER", "You have no such game."),
    "wrong-source": (13, "BAD_PLAY_SOURCE", "The game is waiting for somebody else."),
    "wrong-action": (14, "BAD_PLAY_ACTION", "The game is waiting for another action."),
    "ballots-required": (15, "VOTES_REQUIRED", "This play needs votes."),
    "ballots-empty": (16, "VOTES_CANT_BE_EMPTY", "This play needs at least one vote."),
    "vote-for-self": (18, "SAME_VOTE_SOURCE_AND_TARGET", "Nobody may vote for themself."),
    "cannot-vote": (19, "CANT_VOTE", "A voter is unknown, dead or banned."),
    "not-a-candidate": (
        20,
        "CANT_BE_VOTE_TARGET",
        "A candidate is unknown, dead or not in the tie.",
    ),
    "votes-twice": (21, "CANT_VOTE_MULTIPLE_TIMES", "Each player has one vote."),
    "tied-election": (22, "TIE_IN_VOTES", "An election cannot be tied."),
    "targets-required": (23, "TARGETS_REQUIRED", "This play needs targets."),
    "targets-empty": (24, "TARGETS_CANT_BE_EMPTY", "This play needs at least one target."),
    "wrong-target-count": (25, "BAD_TARGETS_LENGTH", "The number of targets is wrong."),
    "both-potions-on-one": (26, "BAD_TARGET_STRUCTURE", "One player cannot drink both potions."),
    "not-targetable": (27, "NOT_TARGETABLE", "A target is unknown or dead."),
    "cannot-look-at-self": (28, "CANT_LOOK_AT_HERSELF", "The seer must look at somebody else."),
    "cannot-eat-wolf": (29, "CANT_EAT_EACH_OTHER", "Wolves do not eat each other."),
    "not-a-victim": (30, "BAD_LIFE_POTION_USE", "The life potion cannot save that player."),
    "life-potion-spent": (31, "ONLY_ONE_LIFE_POTION", "The life potion works once."),
    "death-potion-spent": (32, "ONLY_ONE_DEATH_POTION", "The death potion works once."),
    "repeated-target": (33, "NON_UNIQUE_TARGETS", "A target is listed twice."),
    "cannot-protect-twice": (34, "CANT_PROTECT_TWICE", "The guard must change his ward."),
    "not-in-the-tie": (35, "CANT_BE_CHOSEN_AS_TIEBREAKER", "The sheriff must pick a tied player."),
    "game-over": (36, "NO_MORE_PLAY_ALLOWED", "The game is over."),
    "cannot-reset": (37, "CANT_BE_RESET", "Only a running game can be reset."),
    "too-many-requests": (38, "TOO_MANY_REQUESTS", "Too many requests. Try again later."),
    "stored-too-much": (38, "TOO_MANY_REQUESTS", "Your address has stored all that it may today."),
    "too-many-of-role": (39, "TOO_MUCH_PLAYERS_WITH_ROLE", "A role is used too often."),
    "too-few-of-role": (40, "MIN_PLAYERS_NOT_REACHED_FOR_ROLE", "A sister or brother is missing."),
    "cannot-worship-self": (
        41,
        "WILD_CHILD_CANT_CHOOSE_HIMSELF",
        "His model must be somebody else.",
    ),
    "side-required": (42, "DOG_WOLF_MUST_CHOOSE_SIDE", "The dog-wolf must choose a side."),
    "already-eaten": (43, "TARGET_ALREADY_EATEN", "The pack has already eaten that player."),
    "only-the-pack-infects": (
        44,
        "TARGET_MUST_BE_EATEN_BY_WEREWOLVES",
        "Only the pack can infect.",
    ),
    "no-vile-father": (45, "ABSENT_VILE_FATHER_OF_WOLVES", "No vile father is able to infect."),
    "infection-spent": (46, "ONLY_ONE_INFECTION", "The infection works once."),
    "cannot-charm-self": (47, "CANT_CHARM_HIMSELF", "The piper must charm others."),
    "already-charmed": (48, "ALREADY_CHARMED", "A target is already charmed."),
    "already-banned": (49, "CANT_VOTE_ALREADY", "A target has already lost the vote."),
    "must-eat-wolf": (50, "MUST_EAT_WEREWOLF", "The white werewolf eats only wolves."),
    "cannot-eat-self": (51, "CANT_EAT_HIMSELF", "The white werewolf must eat another wolf."),
    "no-judge": (52, "STUTTERING_JUDGE_ABSENT", "No judge is alive."),
    "judge-powerless": (53, "STUTTERING_JUDGE_POWERLESS", "The judge is powerless."),
    "judge-requests-spent": (54, "VOTE_REQUESTS_EXCEEDED", "The judge has no request left."),
    "unexpected-side": (55, "BAD_PLAY_ACTION_FOR_SIDE_CHOICE", "This play takes no side."),
    "unexpected-another-vote": (
        56,
        "BAD_PLAY_ACTION_FOR_JUDGE_REQUEST",
        "This play is not a vote.",
    ),
    "unexpected-infect": (57, "BAD_PLAY_ACTION_FOR_INFECTION", "This play cannot infect."),
    "unexpected-potions": (58, "BAD_PLAY_ACTION_FOR_POTION", "This play takes no potion."),
    "judge-has-no-sign": (59, "STUTTERING_JUDGE_DIDNT_CHOOSE_SIGN_YET", "He has no sign yet."),
    "cards-without-owner": (60, "ADDITIONAL_CARDS_NOT_ALLOWED", "Cards need a thief."),
    "forbidden-card": (61, "FORBIDDEN_ADDITIONAL_CARD_ROLE_FOR_THIEF", "Siblings cannot be cards."),
    "thief-without-cards": (62, "NEED_ADDITIONAL_CARDS_FOR_THIEF", "The thief needs cards."),
    "unexpected-card": (63, "BAD_PLAY_ACTION_FOR_CHOSEN_CARD", "This play takes no card."),
    "no-such-card": (64, "CHOSEN_CARD_NOT_FOUND", "That card is not in this game."),
    "thief-must-steal": (65, "THIEF_MUST_STEAL", "Every card is a wolf's, so he must take one."),
    "positions-missing": (66, "ALL_PLAYERS_POSITION_NOT_SET", "Give all positions or none."),
    "position-taken": (67, "PLAYERS_POSITION_NOT_UNIQUE", "Two players share a position."),
    "position-too-high": (68, "PLAYER_POSITION_TOO_HIGH", "Positions count from 0, with no gaps."),
    "thief-card-count": (
        69,
        "THIEF_ADDITIONAL_CARDS_COUNT_NOT_RESPECTED",
        "Wrong number of cards.",
    ),
    "no-facebook": (70, "BAD_FACEBOOK_ACCESS_TOKEN", "This server has no Facebook sign-in."),
    "no-google": (75, "BAD_GOOGLE_ID_TOKEN", "This server has no Google sign-in."),
}

_STATUSES = {
    "another-user": 401,
    "no-such-route": 404,
    "internal-error": 500,
    "storage-unavailable": 503,
    "bad-credentials": 401,
    "not-your-game": 401,
    "hosting-password": 403,
    "hosting-is-local": 403,
    "too-many-requests": 429,
    "stored-too-much": 429,
    "server-full": 503,
    "no-such-card": 404,
}

_SYNONYMS = {
    "room-damaged": "internal-error",
    "method-not-allowed": "no-such-route",
    "not-found": "no-such-route",
}


def render_refusal(refusal: Refusal) -> Response[Any]:
    if refusal.code == "unauthorized":
        # Clients take a plain-text 401 to mean that they must log in again.
        return Response("Unauthorized", status_code=401, media_type=MediaType.TEXT)
    name = _SYNONYMS.get(refusal.code, refusal.code)
    code, kind, text = _ERRORS.get(name, _ERRORS["bad-request"])
    details = "".join(f" ({key}: {value})" for key, value in refusal.details.items() if value != "")
    status = _STATUSES.get(name, 400)
    return Response(Error(code, status, kind, text + details), status_code=status)
