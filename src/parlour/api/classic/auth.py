"""/api/auth"""

import re

from litestar import Router, get, post

from parlour.api.classic import shapes
from parlour.api.classic.access import caller
from parlour.api.rest import BEARER, HttpRequest, documents_body, services_of, spend_for_address
from parlour.games.interface import Refusal
from parlour.people.accounts.realms import check_password, check_username
from parlour.rooms.core.codec import parse
from parlour.storage.users import User

_EMAIL = r"[^\x00-\x1f]+@[^\x00-\x1f]+"


@post("/register", status_code=200, operation_class=documents_body(shapes.Registration))
async def register(request: HttpRequest) -> shapes.Auth:
    """Make an account, and sign in to it."""
    await spend_for_address(request, "sign-up")
    body = parse(await request.body(), shapes.Registration)
    username, email = body.username.strip(), body.email.strip()
    check_username(username)
    services_of(request).rooms.environment.refused_words.check_name(username)
    if not re.fullmatch(_EMAIL, email):
        raise Refusal("bad-email")
    check_password(body.password)
    accounts = services_of(request).accounts
    user, token = await accounts.sign_up(username, email, body.password)
    return shapes.Auth(token, _profile(user))


@post("/login", status_code=200, operation_class=documents_body(shapes.Credentials))
async def log_in(request: HttpRequest) -> shapes.Auth:
    """Get a new token, valid for 30 days."""
    await spend_for_address(request, "log-in")
    body = parse(await request.body(), shapes.Credentials)
    accounts = services_of(request).accounts
    user, token = await accounts.sign_in(body.username_or_email.strip(), body.password)
    return shapes.Auth(token, _profile(user))


@get("/me", security=BEARER)
async def me(request: HttpRequest) -> shapes.User:
    """The account that the token belongs to."""
    return _profile(await caller(request))


def _profile(user: User) -> shapes.User:
    return shapes.User(user.id, user.name or "", user.email or "")


router = Router("/auth", route_handlers=[register, log_in, me], tags=["Accounts"])
