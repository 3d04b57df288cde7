import ast
import re
from pathlib import Path

import pytest

from parlour.games import werewolf
from parlour.games.werewolf.engine.terms import Call, Role
from parlour.games.werewolf.master.rules import WITH_A_MASTER
from parlour.games.werewolf.rulesets import CARDS, MILLERS_HOLLOW

PACKAGE = Path(werewolf.__file__).parent

every_role_module = pytest.mark.parametrize(
    "module", sorted(PACKAGE.glob("roles/[a-z]*.py")), ids=lambda path: path.stem
)


def nodes(module):
    return list(ast.walk(ast.parse(module.read_text())))


@every_role_module
def test_every_hook_is_in_a_table_or_part_of_a_power(module):
    source, tables = module.read_text(), (PACKAGE / "rulesets.py").read_text()
    defined = re.findall(r"^(?:def )?([A-Za-z]\w*)(?:\(|(?:: \w+)? = )", source, re.MULTILINE)
    used = {n.id for n in nodes(module) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}
    used.update(re.findall(rf"\b{module.stem}\.(\w+)", tables))
    assert defined
    assert set(defined) <= used


def test_every_call_has_a_power():
    assert {*WITH_A_MASTER.powers, Call.WAKE} == set(Call)


def test_no_two_memories_share_a_key():
    source = "".join(file.read_text() for file in PACKAGE.rglob("*.py"))
    keys = re.findall(r'Memory(?:\[.*\])?\("(\w+)"', source)
    assert len(keys) == len(set(keys)) > 0


def test_every_role_has_a_card_in_the_order_of_the_rule_book():
    assert list(CARDS) == list(Role)


def test_every_choice_of_the_night_can_be_made_on_a_phone():
    secret = [power for power in MILLERS_HOLLOW.night if not power.is_public]
    choices = [power for power in secret if power.takes or power.offers]
    assert [power.call for power in choices if not power.asks] == []
