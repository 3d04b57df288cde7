"""The options that a game of Werewolf is played with. The reference is generated from them."""

from typing import Annotated

from msgspec import Meta

from parlour.games.structs import Stored
from parlour.games.werewolf.engine.terms import Phase


def _about(topic: str, description: str, needs: str | None = None) -> Meta:
    return Meta(title=topic, description=description, extra={"needs": needs})


_INFECTOR = "vile-father-of-wolves"
OneToFive = Annotated[int, Meta(ge=1, le=5)]
ZeroToFive = Annotated[int, Meta(ge=0, le=5)]
VoteSeconds = Annotated[int, Meta(ge=10, le=600)]


class Options(Stored, forbid_unknown_fields=True):
    hide_cast: Annotated[bool, _about("game", "Keep the list of roles in play secret.")] = False
    reveal_on_death: Annotated[bool, _about("game", "Death reveals the role.")] = True
    peaceful_first_night: Annotated[bool, _about("game", "Nobody dies on the first night.")] = False
    dead_have_a_last_vote: Annotated[
        bool, _about("game", "Each of the dead may vote once more, on any day.")
    ] = False
    skip_idle_calls: Annotated[
        bool, _about("game", "Do not wake a role that has nothing to do.")
    ] = False
    votes_may_be_skipped: Annotated[
        bool, _about("game", "A day's vote may have no ballot at all.")
    ] = True
    vote_seconds: Annotated[VoteSeconds | None, _about("game", "Seconds to vote.")] = 180
    has_sheriff: Annotated[bool, _about("sheriff", "There is an election.")] = True
    election_turn: Annotated[
        OneToFive, _about("sheriff", "The turn of the election.", "sheriff")
    ] = 1
    election_phase: Annotated[Phase, _about("sheriff", "The phase of the election.", "sheriff")] = (
        Phase.NIGHT
    )
    sheriff_votes_twice: Annotated[
        bool, _about("sheriff", "His ballot counts twice.", "sheriff")
    ] = True
    sheriff_settles_ties: Annotated[
        bool, _about("sheriff", "He settles a tie; otherwise there is a run-off.", "sheriff")
    ] = True
    wolves_may_eat_wolves: Annotated[
        bool, _about("werewolf", "The pack may eat a wolf, unless only one is alive.")
    ] = False
    big_bad_wolf_mourns: Annotated[
        bool, _about("big-bad-wolf", "He stops waking once a wolf is dead.")
    ] = True
    white_werewolf_interval: Annotated[
        OneToFive, _about("white-werewolf", "Turns between his wakings.")
    ] = 2
    seer_is_talkative: Annotated[
        bool, _about("seer", "The village hears what she saw, but not of whom.")
    ] = False
    seer_sees_roles: Annotated[bool, _about("seer", "She sees the role, not only the side.")] = True
    lovers_see_roles: Annotated[bool, _about("cupid", "The lovers learn each other's roles.")] = (
        False
    )
    cupid_wins_with_lovers: Annotated[
        bool, _about("cupid", "He cannot pick himself, and wins with the lovers.")
    ] = False
    witch_sees_victims: Annotated[bool, _about("witch", "She is shown the night's victims.")] = True
    guard_covers_little_girl: Annotated[
        bool, _about("little-girl", "The guard's protection works on her.", "guard")
    ] = False
    guard_may_repeat: Annotated[
        bool, _about("guard", "He may protect the same player twice running.")
    ] = False
    ancient_lives: Annotated[OneToFive, _about("ancient", "His lives against the wolves.")] = 2
    ancient_takes_revenge: Annotated[
        bool, _about("ancient", "If the village kills him, it loses its powers.")
    ] = True
    idiot_dies_with_ancient: Annotated[
        bool, _about("idiot", "Once revealed, he dies with the ancient.", "ancient")
    ] = True
    sisters_interval: Annotated[
        ZeroToFive, _about("two-sisters", "Turns between meetings; 0 is the first night only.")
    ] = 2
    brothers_interval: Annotated[
        ZeroToFive, _about("three-brothers", "Turns between meetings; 0 is the first night only.")
    ] = 2
    fox_loses_power_on_miss: Annotated[
        bool, _about("fox", "Finding no wolf costs him his power.")
    ] = True
    bear_growls_at_tamer: Annotated[
        bool, _about("bear-tamer", "The bear growls if the tamer is a wolf himself.", _INFECTOR)
    ] = True
    judge_requests: Annotated[
        OneToFive, _about("stuttering-judge", "Extra votes that he may ask for.")
    ] = 1
    thief_must_take_wolf: Annotated[
        bool, _about("thief", "He cannot pass if every card is a wolf's.")
    ] = True
    thief_cards: Annotated[OneToFive, _about("thief", "The number of his cards.")] = 2
    reveal_thief_card: Annotated[bool, _about("thief", "The village hears which card he took.")] = (
        False
    )
    reveal_wild_child_turning: Annotated[
        bool, _about("wild-child", "The village hears when he becomes a wolf.")
    ] = False
    reveal_dog_wolf_side: Annotated[
        bool, _about("dog-wolf", "The village hears which side he chose.")
    ] = False
    dog_wolf_side_is_random: Annotated[bool, _about("dog-wolf", "His side is drawn by lot.")] = (
        False
    )
    charms_per_night: Annotated[
        OneToFive, _about("pied-piper", "Players that he charms each night.")
    ] = 2
    piper_powerless_as_wolf: Annotated[
        bool, _about("pied-piper", "As a wolf he neither charms nor wins.", _INFECTOR)
    ] = True
    reveal_charmed: Annotated[
        bool, _about("pied-piper", "The village hears who has been charmed.")
    ] = False
    raven_penalty: Annotated[OneToFive, _about("raven", "Votes that his mark adds.")] = 2
    actor_powerless_as_wolf: Annotated[
        bool, _about("actor", "Becoming a wolf makes him powerless for good.")
    ] = True
    manipulator_powerless_as_wolf: Annotated[
        bool, _about("prejudiced-manipulator", "Infection makes him powerless.", _INFECTOR)
    ] = True
