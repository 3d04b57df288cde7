"""Values that are slow to work out, kept while their room is in memory and never stored."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Memo(Generic[T]):
    """One place in every room's cache. The module that makes it is the only one to use it."""

    def get(self, cache: "Cache", inputs: object, work_out: Callable[[], T]) -> T:
        """The value is worked out again whenever `inputs` differs from the last time."""
        known: tuple[object, T] | None = cache.get(self)
        if known is None or known[0] != inputs:
            known = cache[self] = inputs, work_out()
        return known[1]


Cache = dict[Memo[Any], tuple[object, Any]]
