import ast
import re
from pathlib import Path

import pytest

from parlour.games import werewolf
from parlour.games.werewolf.engine.tasks import Ask
from parlour.games.werewolf.engine.terms import Call, Role
from parlour.games.werewolf.rulesets import CARDS, MILLERS_HOLLOW, WITH_A_MASTER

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


@every_role_module
def test_a_role_knows_no_other_role_no_ruleset_and_no_mode(module):
    imported = {
        part
        for node in nodes(module)
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
        for part in f"{getattr(node, 'module', '')}.{alias.name}".split(".")
    }
    assert not imported & {"roles", "rulesets", "timed", "master"}
    assert not any(isinstance(node, ast.ImportFrom) and node.level for node in nodes(module))


def test_every_call_has_a_power_and_every_question_a_task():
    assert {*WITH_A_MASTER.powers, Call.WAKE} == set(Call)
    assert set(MILLERS_HOLLOW.tasks) == set(Ask)


def test_every_role_has_a_card_in_the_order_of_the_rule_book():
    assert list(CARDS) == list(Role)


def test_every_choice_of_the_night_can_be_made_on_a_phone():
    secret = [power for power in MILLERS_HOLLOW.night if not power.is_public]
    choices = [power for power in secret if power.takes or power.offers]
    assert [power.call for power in choices if not power.tasks] == []
