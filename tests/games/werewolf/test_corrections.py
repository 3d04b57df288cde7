"""A game master mends mistakes, bends rules and plays roles of their own."""

from contextlib import suppress
from random import Random

import pytest

from parlour.games.interface import Refusal
from parlour.games.werewolf.engine.corrections import (
    ChangeRole,
    ChangeSide,
    GiveOwnRole,
    KillPlayer,
    RestorePower,
    Revive,
    SetMark,
    SwapCards,
    WriteNote,
)
from parlour.games.werewolf.engine.plays import Decision, Target
from parlour.games.werewolf.engine.terms import MarkName, Role, Side
from parlour.games.werewolf.engine.village import OwnRole
from parlour.games.werewolf.master import commands
from parlour.rooms.core.codec import encode
from tests.kits import KITS
from tests.support import clumsy
from tests.support.mastering import MastersTable, decision_with_the_poll, random_correction
from tests.support.world import WATCHER, World

VILLAGERS = ["villager"] * 4
KIT = KITS["game-master"]


def test_a_swap_at_night_wakes_the_right_seer_and_tells_no_other_phone():
    t = MastersTable("werewolf", "seer", *VILLAGERS)
    for seat in 0, 3, WATCHER:
        t.connect(seat)
    heard = encode(list(t.frames.values()))
    t.amend(SwapCards(1, 2))
    assert (t.console.offer.actors, t.view(2).me.role, t.view(1).me.role) == (
        [2],
        "seer",
        "villager",
    )
    t.undo()
    assert (t.console.offer.actors, encode(list(t.frames.values()))) == ([1], heard)


def test_an_infection_stays_with_the_person_and_a_chosen_side_with_the_card():
    t = MastersTable("vile-father-of-wolves", "dog-wolf", "hunter", *VILLAGERS)
    t.order(commands.Decide, Decision(side=Side.WEREWOLVES))
    t.order(commands.Decide, Decision([Target(2, infect=True)]))
    t.amend(SwapCards(1, 3))
    t.amend(SwapCards(2, 4))
    assert [p.position for p in t.players if p.is_wolf] == [0, 2, 3]


def test_a_preview_changes_nothing():
    t = MastersTable("werewolf", "seer", *VILLAGERS)
    before = encode(t.state.village), len(t.log)
    t.order(commands.Amend, KillPlayer(0), True)
    assert t.console.forecast.victory.by == "villagers"
    assert (encode(t.state.village), len(t.log)) == before


def test_a_new_role_is_called_tonight_and_lovers_still_meet():
    t = MastersTable("werewolf", "cupid", *VILLAGERS)
    t.pick(2, 3)
    t.amend(ChangeRole(4, Role.GUARD))
    assert t.console.board.queue == ["meet-lovers", "protect", "hunt"]
    assert "guard" not in t.view(WATCHER).square.cast


@pytest.mark.parametrize(("has_effects", "call"), [(True, "shoot"), (False, "hunt")])
def test_a_kill_has_its_effects_only_if_asked(has_effects, call):
    t = MastersTable("werewolf", "hunter", *VILLAGERS)
    t.amend(KillPlayer(1, has_effects))
    assert (t.call, t.view(WATCHER).square.players[1].role) == (call, "hunter")
    t.amend(Revive(1))
    assert (t.call, t.view(WATCHER).square.players[1].role) == ("hunt", None)


def test_a_correction_can_end_the_game_and_take_the_ending_back():
    t = MastersTable("werewolf", *VILLAGERS)
    t.amend(ChangeSide(0, Side.VILLAGERS))
    assert t.is_over
    t.amend(ChangeSide(1, Side.WEREWOLVES))
    assert (t.is_over, t.console.offer.actors) == (False, [1])


def test_a_mark_given_by_day_lasts_until_the_next_dawn():
    t = MastersTable("werewolf", *VILLAGERS, "villager")
    t.skip()
    t.amend(SetMark(1, MarkName.DOOMED, True))
    t.amend(SetMark(2, MarkName.PROTECTED, True))
    t.skip()
    t.pick(2)
    assert [player.position for player in t.players if not player.alive] == [1]


def test_there_is_one_badge():
    t = MastersTable("werewolf", *VILLAGERS, has_sheriff=True)
    t.amend(SetMark(1, MarkName.SHERIFF, True))
    assert t.call == "hunt"
    t.amend(SetMark(2, MarkName.SHERIFF, True))
    t.amend(KillPlayer(2))
    assert t.call == "delegate"
    t.amend(SetMark(3, MarkName.SHERIFF, True))
    assert (t.call, [p.position for p in t.players if p.has(MarkName.SHERIFF)]) == ("hunt", [3])


@pytest.mark.parametrize("order", [1, -1])
def test_the_lovers_cards_follow_a_corrected_arrow(order):
    t = MastersTable("werewolf", "cupid", *VILLAGERS)
    t.pick(2, 3)
    t.skip()
    for change in [SetMark(3, MarkName.IN_LOVE, False), SetMark(4, MarkName.IN_LOVE, True)][
        ::order
    ]:
        t.amend(change)
    t.amend(KillPlayer(2, has_effects=False))
    t.amend(Revive(2))
    assert t.players[2].has(MarkName.IN_LOVE)
    assert [[c.players for c in t.view(seat).me.clues] for seat in (2, 3, 4)] == [[[4]], [], [[2]]]


def test_one_potion_is_restored_or_the_whole_power():
    t = MastersTable("werewolf", "witch", *VILLAGERS)
    t.pick(2)
    t.order(commands.Decide, Decision([Target(2, heal=True), Target(3, poison=True)]))
    t.amend(RestorePower(1, "life"))
    assert [note.left for note in t.view(1).me.notes] == [1, 0]
    t.amend(RestorePower(1))
    assert [note.left for note in t.view(1).me.notes] == [1, 1]


def test_a_note_stays_private_after_the_end():
    t = MastersTable("werewolf", *VILLAGERS)
    t.amend(WriteNote("Ben peeks"))
    t.amend(KillPlayer(0))
    for seat in 1, t.master:
        t.connect(seat)
    assert [b"Ben peeks" in t.frames[seat][0] for seat in (1, t.master)] == [False, True]


def test_undoing_the_deal_gives_back_the_same_cast():
    baker = OwnRole("Baker")
    t = MastersTable("werewolf", "seer", baker, *VILLAGERS)
    t.pick(0)
    t.pick(1)
    t.order(commands.UndoDeal)
    assert (t.console.undealt, t.view(1).me) == ({"werewolf": 1, "villager": 4, "seer": 1}, None)
    t.order(commands.Deal, {0: Role.SEER}, {1: "Baker"})
    assert (t.view(0).me.role, t.view(0).me.clues, t.view(1).me.own_role) == ("seer", [], baker)
    assert [type(event).__name__ for event in t.story] == ["Nightfall"]


def test_own_roles_are_called_in_order_and_their_targets_recorded():
    spy = OwnRole("Spy", Side.WEREWOLVES, wakes="first-night")
    vet, nun = (OwnRole(name, wakes="every-night", place="after-wolves") for name in ("Vet", "Nun"))
    t = MastersTable(spy, vet, nun, "seer", "witch", *VILLAGERS, reveal_on_death=False)

    def night():
        while t.state.village.phase == "night":
            offer = t.console.offer
            yield (offer.own_role.name if offer.own_role else offer.call), offer.actors
            t.pick(*offer.targets[:1] if offer.call != "brew" else ())

    first = [("Spy", [0]), ("look", [3]), ("hunt", [0]), ("Vet", [1]), ("Nun", [2]), ("brew", [4])]
    assert list(night()) == first
    assert (t.story[1].own_role, t.story[1].about, t.view(3).me.clues[0].own_role) == (
        spy,
        [0],
        spy,
    )
    t.skip()
    assert list(night())[1:4] == [("hunt", [0]), ("Vet", []), ("Nun", [2])]


def test_a_role_that_was_not_dealt_wakes_once_it_is_given():
    t = MastersTable("werewolf", OwnRole("Vet", wakes="every-night"), *VILLAGERS)
    t.skip()
    t.amend(KillPlayer(1))
    t.skip(2)
    assert t.call == "hunt"
    t.amend(GiveOwnRole(2, "Vet"))
    assert (t.call, t.console.offer.actors) == ("own-first", [2])


def public_facts(world):
    """All that the table sees for itself."""
    village = world.state.village
    offer = world.view(0).console.offer
    asked = offer and world.view(WATCHER).public_call and (offer.call, offer.voters, offer.targets)
    players = [
        (
            p.alive,
            p.revealed and (p.role, p.own_role),
            p.has(MarkName.SHERIFF),
            p.has(MarkName.CANT_VOTE),
        )
        for p in village.players
    ]
    rumours = sum(type(event).__name__ == "Rumour" for event in world.story)
    return village.turn, village.phase, village.victory, asked, players, rumours


def check_that_only_public_cards_show(world):
    village = world.state.village
    for seat in (*world.seats[1:], WATCHER) if village and not world.is_over else ():
        view = world.view(seat)
        assert view.console is None
        for shown, player in zip(view.square.players, village.players, strict=True):
            assert player.revealed or not (shown.role or shown.own_role)
        assert not (village.options.hide_cast and view.square.own_roles)


def correct_at_random(world, console, random):
    correction, before = random_correction(console, random), public_facts(world)
    heard = len(world.frames[WATCHER])
    world.move(0, commands.Amend(console.prompt, correction))
    if public_facts(world) == before and not world.is_over:
        assert len(world.frames[WATCHER]) == heard, correction
    assert b"A private note" not in b"".join(world.frames[WATCHER][heard:])


@pytest.mark.parametrize("seeds", [range(start, start + 40) for start in (0, 40)], ids=str)
def test_random_corrections_own_roles_and_undos_leave_a_game_playable_and_secret(seeds):
    for seed in seeds:
        random = Random(seed)
        people = random.randint(6, 14)
        settings = KIT.settings(range(people), random)
        world = World(KIT.new_game(), settings, people, seed=str(seed), reloads=True)
        world.connect(WATCHER)
        for _ in range(60):
            console, luck = world.view(0).console, random.random()
            if world.state.is_cancelled:
                break
            if console.undealt:
                world.move(0, commands.Deal(console.prompt))
            elif luck < 0.4 or (world.is_over and luck < 0.7):
                correct_at_random(world, console, random)
            elif luck < 0.5 or world.is_over:
                with suppress(Refusal):
                    world.move(0, commands.Undo(console.prompt, random.randint(1, 3)))
            elif luck < 0.52:
                world.remove(random.choice(world.seats[1:]))
            elif luck < 0.53:
                world.move(0, commands.UndoDeal(console.prompt))
            else:
                world.move(
                    0, commands.Decide(console.prompt, decision_with_the_poll(console, random))
                )
            KIT.check_state(world)
            check_that_only_public_cards_show(world)
        clumsy.play_out(KIT, world, random)


def test_the_villager_villagers_card_lies_face_up_wherever_it_goes():
    t = MastersTable("werewolf", "villager-villager", "seer", *VILLAGERS)
    t.amend(SwapCards(1, 2))
    assert [p.role for p in t.view(WATCHER).square.players[1:3]] == [None, "villager-villager"]


def test_a_departure_can_be_undone_after_a_revival_has_been():
    t = MastersTable("werewolf", *VILLAGERS)
    t.take_out(3)
    t.amend(Revive(3))
    t.undo()
    t.undo()
    assert t.players[3].alive


def test_a_role_that_came_by_correction_keeps_its_call():
    t = MastersTable("werewolf", *VILLAGERS)
    t.amend(ChangeRole(2, Role.SEER))
    t.skip(2)
    t.amend(SetMark(2, MarkName.POWERLESS, True))
    t.skip()
    assert t.console.dummies_before == ["look"]


def test_a_wolf_stops_trusting_a_mate_who_was_a_mistake():
    t = MastersTable("werewolf", "werewolf", *VILLAGERS)
    t.skip()
    t.amend(SwapCards(1, 3))
    assert t.view(0).me.clues[0].players == [0]


def test_a_correction_does_not_tell_the_wolves_that_the_servant_has_taken_a_mates_card():
    t = MastersTable("werewolf", "werewolf", "devoted-servant", *VILLAGERS)
    t.skip()
    t.amend(KillPlayer(1, True))
    t.move(t.master, commands.Decide(t.console.prompt, Decision([Target(1)])))
    assert t.view(2).me.role == "werewolf"
    t.amend(WriteNote("Nothing"))
    assert t.view(0).me.clues[0].players == [0, 1]
