"""Converts what earlier releases stored. No other package knows formats 1 to 3.

Each game, player and board carries its format's number, and is converted in one step that fails if
it has been written meanwhile. So a migration can be killed at any point, and run again.

An old process that is left running refuses, or fails on, whatever has been converted. What it could
still write to blindly has another name today: leaderboards, pars, the deal pool, the outbox and the
queue. What it makes is converted when it is first met, and workers take over what it has begun.
"""

from little_forty.migrations.background import service_store as service_store
from little_forty.migrations.queues import take_over_outbox as take_over_outbox
from little_forty.migrations.runner import migrate as migrate, migrate_tag as migrate_tag
