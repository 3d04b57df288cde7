"""/users"""

from litestar import Router, get, post
from litestar.params import FromPath, FromQuery

from parlour.api.assistant import access, ids, requests, shapes, views
from parlour.api.rest import HttpRequest, documents_body, services_of, spend_for_address
from parlour.games.interface import Refusal
from parlour.people.accounts.realms import Realm
from parlour.people.accounts.signed_tokens import hex_id

_LARGEST_ID = 2**63 - 1


@post("/", status_code=200, operation_class=documents_body(requests.Account))
async def sign_up(request: HttpRequest) -> shapes.User:
    """Make an account."""
    services = services_of(request)
    await spend_for_address(request, "assistant-sign-up")
    account = await access.body(request, requests.Account)
    user = await services.accounts.register(Realm.ASSISTANT, account.email, account.password)
    return views.user(user)


@post("/login", status_code=200, operation_class=documents_body(requests.Account))
async def log_in(request: HttpRequest) -> shapes.Token:
    """Get a JWT, valid for a year."""
    services = services_of(request)
    await spend_for_address(request, "assistant-log-in")
    account = await access.body(request, requests.Account)
    user, _ = await services.accounts.verify(Realm.ASSISTANT, account.email, account.password)
    return shapes.Token(await services.accounts.signed_tokens.issue(user))


@post("/login/facebook", status_code=200, operation_class=documents_body(requests.FacebookLogin))
async def log_in_with_facebook(request: HttpRequest) -> shapes.Token:
    """Always error 70: Parlour contacts no outside service."""
    await access.body(request, requests.FacebookLogin)
    raise Refusal("no-facebook")


@post("/login/google", status_code=200, operation_class=documents_body(requests.GoogleLogin))
async def log_in_with_google(request: HttpRequest) -> shapes.Token:
    """Always error 75: Parlour contacts no outside service."""
    await access.body(request, requests.GoogleLogin)
    raise Refusal("no-google")


@get("/", security=access.BASIC)
async def all_users(
    request: HttpRequest, fields: FromQuery[str | None] = None
) -> list[shapes.User]:
    """Every user, for the operator."""
    await access.require_operator(request)
    users = await services_of(request).accounts.users(Realm.ASSISTANT)
    wanted = access.wanted_fields(fields)
    return [access.only(wanted, views.user(user)) for user in users]


@get("/{user_id:str}", security=access.EITHER)
async def one_user(request: HttpRequest, user_id: FromPath[str]) -> shapes.User:
    """The token's own user, or any user for the operator."""
    caller, wanted = await access.reader(request), ids.checked(user_id)
    if caller:
        if wanted != hex_id(caller):
            raise Refusal("another-user")
        return views.user(caller)
    accounts = services_of(request).accounts
    for user in await accounts.users(Realm.ASSISTANT, min(int(wanted, 16), _LARGEST_ID)):
        return views.user(user)
    raise Refusal("not-found")


router = Router(
    "/users",
    route_handlers=[sign_up, log_in, log_in_with_facebook, log_in_with_google, all_users, one_user],
    tags=["Users"],
)
