"""What the rules let a viewer know. It reads the engine's facts, never a view, clue or step."""

from parlour.games.werewolf.engine.plays import Outcome
from parlour.games.werewolf.engine.terms import Call, Cause, MarkName, Phase, Role
from parlour.games.werewolf.roles.judge import requests_left
from parlour.games.werewolf.roles.little_girl import GirlPeeked
from parlour.games.werewolf.roles.pack import PackVoted

IN_THE_OPEN = {
    *(Call.ELECT, Call.VOTE, Call.ANGEL_VOTE, Call.RUN_OFF, Call.JUDGE_VOTE, Call.SETTLE),
    *(Call.DELEGATE, Call.SHOOT, Call.BAN, Call.BURY, None),
}


def public_knowledge(village, story):
    outcomes = [event for event in story if isinstance(event, Outcome)]
    is_day = village.phase is Phase.DAY
    return (
        (village.turn, village.phase, village.victory),
        village.victory and (village.players, village.cards, story),
        [call for call in village.queue[:1] if call in IN_THE_OPEN],
        [
            (
                p.alive,
                p.revealed and p.role,
                p.has(MarkName.SHERIFF),
                p.alive and p.has(MarkName.CANT_VOTE),
                is_day and p.has(MarkName.RAVEN_MARKED),
            )
            for p in village.players
        ],
        [
            (o.call, o.actors, o.vote, o.tallies, [d for d in o.deaths if d.when != "dawn"])
            for o in outcomes
            if o.call in IN_THE_OPEN
        ],
        [
            (o.turn, heard)
            for o in outcomes
            if is_day or o.turn < village.turn or o.call in IN_THE_OPEN
            for heard in _announcements(village, o)
        ],
    )


def _announcements(village, outcome):
    options, targets = village.options, sorted(t.player for t in outcome.decision.targets)
    is_announced = {
        Call.LOOK: options.seer_is_talkative,
        Call.STEAL: options.reveal_thief_card,
        Call.CHOOSE_SIDE: options.reveal_dog_wolf_side,
    }
    if is_announced.get(outcome.call):
        yield outcome.role, outcome.side
    if outcome.call is Call.CHARM and options.reveal_charmed:
        yield targets
    yield from outcome.omens
    turned = [village.players[position].role for position in outcome.turned]
    if options.reveal_wild_child_turning and Role.WILD_CHILD in turned:
        yield "wild child", outcome.call


def private_knowledge(village, story, position, dead_see_roles=False):
    me = village.players[position]
    known = [me.role, me.side, me.role is not Role.VILLAGER and me.has(MarkName.POWERLESS)]
    for event in story:
        match event:
            case Outcome(call=Call.WAKE):
                pass
            case Outcome() if event.call not in IN_THE_OPEN and position in event.actors:
                known.append((event.call, event.actors, event.decision, event.role, event.side))
                known.append(event.turned)
            case GirlPeeked() if event.girl == position:
                known.append(event.glimpsed)
            case GirlPeeked(was_seen=True) if me.is_wolf:
                known.append(event.girl)
            case PackVoted() if me.is_wolf:
                known.append(event.ballots)
    if me.is_wolf:
        known.append([player.is_wolf for player in village.players])
    if me.role is Role.WITCH and village.options.witch_sees_victims:
        bites = (player.mark(MarkName.EATEN) for player in village.players)
        known.append([bool(bite) and bite.cause is not Cause.WHITE_WEREWOLF for bite in bites])
    if me.role is Role.JUDGE:
        known.append(requests_left(village))
    if me.role is Role.PIED_PIPER:
        known.append([player.has(MarkName.CHARMED) for player in village.players])
    if me.has(MarkName.IN_LOVE) and village.options.lovers_see_roles:
        known.append([p.role for p in village.players if p.has(MarkName.IN_LOVE)])
    if not me.alive and dead_see_roles:
        known.append([player.role for player in village.players])
    return known
