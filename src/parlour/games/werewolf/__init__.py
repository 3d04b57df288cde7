"""One Werewolf engine, its rulesets, and the modes that feed it decisions.

The engine works through a queue of plays. One play goes like this:

    Call      names it, as `hunt` or `vote` does.
    Power     is its rule, in a role's module: who makes it, whom they may pick, what it does.
    Offer     lists what may be chosen now.
    Decision  is what was chosen, whoever chose. Its `Target`s are the players that it names.
    Outcome   is all that came of it.

A game master reads the offer and enters the decision. Without one, the server gathers it:

    Step      is what the whole village is doing. Its number is the `prompt` that each move cites.
    Answer    is the move for an open step, such as a ballot.
    Beat      is a secret step of the night. One that wakes a single role says who is `Called`.
    Question  is what a power asks one player in a beat. Its `ask` is nearly always the call.
    Pick      is the move that answers one question. Picks add up to the decision.
"""
