"""The lanes of the solver's queue: which jobs wait where, and at what priority they run.

Each lane has its own threads in every worker, so a job waits only for those in its own lane.
The `fairness` benchmark measures what each lane protects.
"""

from typing import Literal, NamedTuple

from little_forty.hints.jobs import JobKind, JobSpec

# Batch jobs are analyses and solves. A one-pass game's searches are far slower than the others.
Jobs = Literal["hints", "batch", "one-pass hints", "one-pass batch"]


class Lane(NamedTuple):
    name: str
    # The new jobs that enter it. None if it gets jobs only from other lanes.
    takes: Jobs | None
    # How many unfinished jobs a client may have entered. A job counts until it ends, in any lane.
    per_client: int
    # On a busy core, each step of 5 gives its threads about a third as much time. Keep it to 15,
    # since a thread that waits for the core may be holding the GIL.
    niceness: int
    # Where a job goes if a short search does not settle it. With None, it gets its whole budget.
    then: str | None
    # Whether all the players at one address count as one client.
    by_address: bool = False


# A new job enters the first lane that takes it and in which its client is under the limit. So no
# address can put more than two hints in front of another's, and many players can share an address.
_TABLE = (
    Lane("hints", "hints", per_client=2, niceness=0, then="long_hints", by_address=True),
    Lane("overflow", "hints", per_client=32, niceness=0, then="long_hints"),
    Lane("one_pass_hints", "one-pass hints", per_client=32, niceness=10, then="long_hints"),
    Lane("batch", "batch", per_client=8, niceness=10, then="long_batch"),
    Lane("one_pass_batch", "one-pass batch", per_client=8, niceness=15, then="long_batch"),
    Lane("long_hints", None, per_client=0, niceness=10, then=None),
    Lane("long_batch", None, per_client=0, niceness=15, then=None),
)
LANES = {lane.name: lane for lane in _TABLE}


def lanes_for(spec: JobSpec) -> list[Lane]:
    """The lanes that a new job may enter, in the order to try them."""
    jobs = "hints" if spec.kind is JobKind.HINT else "batch"
    if spec.position.rules.is_one_pass:
        jobs = f"one-pass {jobs}"
    return [lane for lane in _TABLE if lane.takes == jobs]
