"""Who a browser is: a guest, or somebody who has signed in to an account."""

from typing import Annotated

from litestar import Response, delete, post, put
from litestar.datastructures import Cookie
from msgspec import Meta

from parlour.api.rest import (
    BEARER,
    HttpRequest,
    credentials,
    documents_body,
    services_of,
    spend_for_address,
)
from parlour.games.interface import Refusal
from parlour.games.structs import Message
from parlour.people.accounts.realms import Realm, check_password, check_username
from parlour.people.accounts.tokens import SignedIn
from parlour.rooms.core.codec import parse
from parlour.storage.users import ArrivingGuest, Credentials, User

_COOKIE = "parlour-token"
_COOKIE_SECONDS = 400 * 24 * 3600
"""The longest that browsers allow."""


class Guest(Message):
    token: str


class Identity(Message):
    token: str | None
    """`None` if the server does not know this browser."""
    account: str | None
    """Its name, or `None` for a guest."""


class NameAndPassword(Message):
    name: Annotated[str, Meta(max_length=254)]
    password: str


class PasswordChange(Message):
    password: str
    new_password: str


class PasswordCheck(Message):
    password: str


_NOBODY = Identity(None, None)


@post("/guests", status_code=200)
async def admit_guest(request: HttpRequest) -> Guest:
    """Make an identity for one browser."""
    await spend_for_address(request, "guests")
    return Guest((await services_of(request).accounts.admit_guest()).token)


@put("/identity")
async def recall(request: HttpRequest) -> Response[Identity]:
    """Who the bearer token is, or else the cookie. The cookie then holds that token.

    Safari deletes what a page has stored after seven days without a visit, but not this cookie.
    """
    await spend_for_address(request, "connections")
    for token in _bearer(request), request.cookies.get(_COOKIE, ""):
        if user := await _holder(request, token):
            return _with_cookie(request, Identity(token, user.name))
    return Response(_NOBODY)


@delete("/identity", status_code=200, security=BEARER)
async def sign_out(request: HttpRequest) -> Response[Identity]:
    """Revoke the caller's token."""
    await _account(request)
    await services_of(request).accounts.tokens.revoke(credentials(request))
    return _with_cookie(request, _NOBODY)


@post("/account", status_code=200, operation_class=documents_body(NameAndPassword))
async def sign_up(request: HttpRequest) -> Response[Identity]:
    """Make an account. A guest who sends their token brings along all that they have.

    If the account exists and has this password, this signs in to it, so it is safe to send again.
    """
    await spend_for_address(request, "sign-up")
    body, accounts = parse(await request.body(), NameAndPassword), services_of(request).accounts
    check_username(name := body.name.strip())
    services_of(request).rooms.environment.refused_words.check_name(name)
    check_password(body.password)
    guest = await _guest(request)
    try:
        signed_in = await accounts.sign_up(name, None, body.password, renews=True, guest=guest)
    except Refusal as refusal:
        if refusal.code != "account-exists":
            raise
        signed_in = await _sign_in(request, body, if_wrong="account-exists")
    return await _enter(request, signed_in)


@post("/account/tokens", status_code=200, operation_class=documents_body(NameAndPassword))
async def sign_in(request: HttpRequest) -> Response[Identity]:
    """Sign in. A guest who sends their token brings along all that they have."""
    body = parse(await request.body(), NameAndPassword)
    return await _enter(request, await _sign_in(request, body, if_wrong="bad-credentials"))


@delete("/account/tokens", status_code=200, security=BEARER)
async def sign_out_everywhere(request: HttpRequest) -> Response[Identity]:
    await services_of(request).accounts.tokens.revoke_all(await _account(request))
    return _with_cookie(request, _NOBODY)


@put("/account/password", security=BEARER, operation_class=documents_body(PasswordChange))
async def change_password(request: HttpRequest) -> Identity:
    """Every other device is signed out."""
    account, body = await _account(request), parse(await request.body(), PasswordChange)
    check_password(body.new_password)
    verified, token = await _verify(request, account, body.password), credentials(request)
    await services_of(request).accounts.set_password(verified, body.new_password, token)
    return Identity(token, account.name)


@post(
    "/account/deletion",
    status_code=200,
    security=BEARER,
    operation_class=documents_body(PasswordCheck),
)
async def delete_account(request: HttpRequest) -> Response[Identity]:
    """Delete the account with its library, its seats and its list of past games. Safe to repeat."""
    services = services_of(request)
    if (deleted := await services.accounts.tokens.deleted_holder(credentials(request))) is None:
        account, body = await _account(request), parse(await request.body(), PasswordCheck)
        verified, deleted = await _verify(request, account, body.password), account.id
        await services.belongings.settle(account.id)
        await services.accounts.delete(verified)
    await services.belongings.settle(deleted)
    return _with_cookie(request, _NOBODY)


ROUTES = [
    admit_guest,
    recall,
    sign_out,
    sign_up,
    sign_in,
    sign_out_everywhere,
    change_password,
    delete_account,
]


async def _sign_in(request: HttpRequest, body: NameAndPassword, if_wrong: str) -> SignedIn:
    await spend_for_address(request, "log-in")
    accounts, guest = services_of(request).accounts, await _guest(request)
    try:
        return await accounts.sign_in(body.name.strip(), body.password, renews=True, guest=guest)
    except Refusal as refusal:
        raise Refusal(if_wrong) if refusal.code == "bad-credentials" else refusal from None


async def _guest(request: HttpRequest) -> ArrivingGuest | None:
    user = await _holder(request, _bearer(request))
    if user and user.realm == Realm.GUEST:
        return ArrivingGuest(user.id, services_of(request).libraries.join)
    return None


async def _enter(request: HttpRequest, signed_in: SignedIn) -> Response[Identity]:
    await services_of(request).belongings.settle(signed_in.user.id)
    return _with_cookie(request, Identity(signed_in.token, signed_in.user.name))


def _bearer(request: HttpRequest) -> str:
    return credentials(request) if "authorization" in request.headers else ""


async def _holder(request: HttpRequest, token: str) -> User | None:
    try:
        return await services_of(request).accounts.tokens.authenticate(token) if token else None
    except Refusal:
        return None


async def _account(request: HttpRequest) -> User:
    user = await services_of(request).accounts.tokens.authenticate(credentials(request))
    if user.realm == Realm.GUEST:
        raise Refusal("not-signed-in")
    return user


async def _verify(request: HttpRequest, account: User, password: str) -> Credentials:
    await spend_for_address(request, "log-in")
    try:
        return await services_of(request).accounts.verify(
            Realm.CLASSIC, account.name or "", password
        )
    except Refusal:
        raise Refusal("wrong-password") from None


def _with_cookie(request: HttpRequest, identity: Identity) -> Response[Identity]:
    cookie = Cookie(
        _COOKIE,
        path="/api/live/identity",
        value=identity.token or "",
        max_age=_COOKIE_SECONDS if identity.token else 0,
        secure=request.scope["scheme"] == "https",
        httponly=True,
        samesite="strict",
    )
    return Response(identity, cookies=[cookie])
