"""The roles that this API's clients know, and their pictures."""

from importlib.resources import files

from litestar import Response, get
from litestar.params import FromPath

from parlour.api.assistant import shapes
from parlour.api.assistant.vocabulary import ROLES
from parlour.games.interface import Refusal
from parlour.games.werewolf.engine.terms import Role
from parlour.games.werewolf.rulesets import CARDS

_SVG = "image/svg+xml"
# Building the page writes these files, from the page's own role pictures.
_PORTRAITS = {
    f"{role}.png": files("parlour") / "page" / "portraits" / f"{role}.svg"
    for role in ROLES
    if role is not Role.VILLAGER_VILLAGER
}


@get("/roles")
async def listing() -> list[shapes.Role]:
    """The 27 roles that this API's clients know."""
    return [
        shapes.Role(f"{n:024x}", c.role, c.side, c.kind, c.most, c.fewest, c.best_from)
        for n, c in enumerate((CARDS[role] for role in ROLES), 1)
    ]


@get("/img/roles/{name:str}", media_type=_SVG, sync_to_thread=True)
def picture(name: FromPath[str]) -> Response[bytes]:
    """A role's picture, such as `seer.png`. It is an SVG, which an `<img>` shows all the same."""
    portrait = _PORTRAITS.get(name)
    if portrait is None or not portrait.is_file():
        raise Refusal("not-found")
    return Response(portrait.read_bytes(), headers={"cache-control": "max-age=86400"})
