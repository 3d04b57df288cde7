"""Where today's discussion stands."""

from collections import Counter

from parlour.games.werewolf.knowledge.chronicle import Said


class Debate:
    def __init__(self, said: list[Said], living: list[int]) -> None:
        self.said = said
        self.by_speaker: dict[int, list[Said]] = {}
        self.kinds = Counter[str](each.statement.kind for each in said)
        self.intentions: dict[int, int] = {}
        """Whom each living player has said that they will vote for."""
        self.stances: dict[int, int] = {}
        """Whom each has last spoken against, with an intention or a suspicion."""
        self.questions: dict[int, Said] = {}
        """Those that are still open, by whom they were put to."""
        self.charges: dict[int, Said] = {}
        """The latest against each player, until they have spoken up for themselves."""
        self.named_as_wolves: set[int] = set()
        self.behind_the_news: set[int] = set()
        """Those who took their stance before the latest claim or report."""
        for each in said:
            self.by_speaker.setdefault(each.speaker, []).append(each)
            if each.speaker in living:
                self._follow(each, is_about_the_living=each.statement.player in living)
        self.voices_against = voices = Counter(self.stances.values())
        danger = max(2, min(3, (len(living) - 1) // 3), *voices.values())
        self.in_danger = self.named_as_wolves | {at for at in voices if voices[at] >= danger}

    def against(self, player: int) -> list[Said]:
        return [
            each
            for each in self.said
            if each.statement.player == player and each.statement.kind in ("suspect", "vote")
        ]

    def _follow(self, said: Said, *, is_about_the_living: bool) -> None:
        speaker, statement, about = said.speaker, said.statement, said.statement.player
        gives_a_role = statement.kind in ("claim", "report", "decline")
        if question := self.questions.get(speaker):
            is_for_a_role = question.statement.asks_for == "role"
            if gives_a_role if is_for_a_role else statement.is_an_accusation:
                del self.questions[speaker]
        if statement.kind in ("claim", "report", "deny"):
            self.charges.pop(speaker, None)
        if statement.kind in ("claim", "report"):
            self.behind_the_news = set(self.stances)
        if about is None or not is_about_the_living:
            return
        if statement.is_an_accusation:
            self.charges[about] = said
        match statement.kind:
            case "vote" | "suspect":
                self.stances[speaker] = about
                self.behind_the_news.discard(speaker)
                if statement.kind == "vote":
                    self.intentions[speaker] = about
            case "trust" if self.stances.get(speaker) == about:
                del self.stances[speaker]
            case "ask":
                self.questions[about] = said
            case "report" if statement.found_wolf:
                self.named_as_wolves.add(about)
