"""The sums that averages come from."""

from dataclasses import dataclass


@dataclass
class Totals:
    """Kept apart from a `Tally`, since earlier releases fail on a new field there."""

    measured_wins: int = 0
    total_moves: int = 0
    total_time_ms: int = 0

    def absorb(self, other: "Totals") -> None:
        self.measured_wins += other.measured_wins
        self.total_moves += other.total_moves
        self.total_time_ms += other.total_time_ms
