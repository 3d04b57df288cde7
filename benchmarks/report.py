"""One line of the table."""

from typing import NamedTuple


class Row(NamedTuple):
    work: str
    figure: str
    target: str = ""
    is_met: bool = True

    def __str__(self):
        verdict = self.target if self.is_met else f"{self.target}: **missed**"
        return f"| {self.work} | {self.figure} | {verdict} |"
