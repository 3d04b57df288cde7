"""Hypothesis strategies for JSON that is well typed but odd, made from Parlour's own structs."""

import os

from hypothesis import strategies as st
from msgspec import inspect

EFFORT = int(os.environ.get("PARLOUR_FUZZ", "1"))
"""Multiplies the number of examples."""

_INTEGERS = [*range(7), *range(7), -1, -2, 40, 2**31, 2**63 - 1, 2**63, -(2**63), 10**30]
_WORDS = ["", " ", "ann", "Eve", "room", "day", "wolves", "kids", "taboo", "classic", "a\0", "<b>"]

texts = st.sampled_from(_WORDS) | st.text(max_size=30)
any_json = st.recursive(
    st.none() | st.booleans() | st.sampled_from(_INTEGERS) | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=5,
)


def values_of(kind):
    return _values(inspect.type_info(kind))


def _values(info):
    match info:
        case inspect.Metadata():
            return _values(info.type)
        case inspect.UnionType():
            return st.one_of(*map(_values, info.types))
        case inspect.StructType(array_like=True):
            return st.tuples(st.just(info.tag), *(_values(f.type) for f in info.fields)).map(list)
        case inspect.StructType():
            required = {f.encode_name: _values(f.type) for f in info.fields if f.required}
            optional = {f.encode_name: _values(f.type) for f in info.fields if not f.required}
            tag = {info.tag_field: st.just(info.tag)} if info.tag else {}
            return st.fixed_dictionaries(tag | required, optional=optional)
        case inspect.CollectionType():
            return st.lists(_values(info.item_type), min_size=info.min_length or 0, max_size=4)
        case inspect.DictType():
            return st.dictionaries(_values(info.key_type), _values(info.value_type), max_size=4)
        case inspect.IntType() if info.le is not None:
            return st.integers(info.ge, info.le)
        case inspect.IntType():
            return st.sampled_from(_INTEGERS)
        case inspect.FloatType():
            return st.floats(info.ge, info.le)
        case inspect.StrType():
            return st.from_regex(info.pattern) if info.pattern else texts
        case inspect.BoolType():
            return st.booleans()
        case inspect.NoneType():
            return st.none()
        case inspect.EnumType():
            return st.sampled_from([member.value for member in info.cls])
        case inspect.LiteralType():
            return st.sampled_from(info.values)
    return any_json
