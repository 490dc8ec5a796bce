"""Who is asking, how often they may, and whether they have asked the same before."""

from little_forty.access.caller import Caller as Caller
from little_forty.access.idempotency import (
    Idempotency as Idempotency,
    IdempotencyKey as IdempotencyKey,
)
from little_forty.access.limits import Limits as Limits
from little_forty.access.seeds import ID_PATTERN as ID_PATTERN, Seed as Seed, is_id as is_id
