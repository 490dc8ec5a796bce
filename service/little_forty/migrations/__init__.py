"""Converts what earlier releases stored. No other package knows formats 1 to 3.

Each game, player and board carries its format's number, and is converted in one step that fails if
it has been written meanwhile. So a migration can be killed at any point, and run again.

A process of format 2 or 3 that is left running refuses whatever has been converted. What it could
still write to blindly has another name in today's format: leaderboards, pars, the deal pool, the
outbox and the queue. A game, player or board that it makes is converted when it is first met.
"""

from little_forty.migrations.background import service_store as service_store
from little_forty.migrations.runner import migrate as migrate, migrate_tag as migrate_tag
