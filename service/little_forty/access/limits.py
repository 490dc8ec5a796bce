"""Rate limits, by player and by address."""

import math
from collections.abc import Callable

from little_forty.access.caller import Caller, Quota
from little_forty.access.seeds import keyed_digest
from little_forty.common.errors import RateLimited
from little_forty.settings import Settings
from little_forty.store.counters import CounterStore, Usage

# Many players can share an address, so together they get this many players' worth.
PLAYERS_PER_ADDRESS = 10
# Work is counted in steps: a command read or played, or a move taken back. So many make one
# heavy request, and fewer count as none.
STEPS_PER_HEAVY_REQUEST = 250
# A username takes this many addresses' worth of wrong passwords, so one cannot lock its owner out.
# That bounds the guesses of a client who can forge its address, too.
_ADDRESSES_PER_USERNAME = 10

_WHAT_IS_COUNTED = {"tokens": "logins", "logins": "wrong passwords"}


class Limits:
    """Each `spend` counts a request against a rate, and raises `RateLimited` if that is used up."""

    def __init__(self, counters: CounterStore, settings: Settings) -> None:
        self._counters = counters
        self._settings = settings
        self.enabled = settings.rate_limits
        # The window, in seconds, for scripts that count a request in passing; 0 not to count.
        self.request_window = settings.rates["requests"].seconds if self.enabled else 0

    def check_requests(self, caller: Caller, usage: Usage) -> None:
        """Refuses the request if a count that a script made in passing is over the rate."""
        if usage.used:
            _check(caller, "requests", self._settings.rates["requests"].limit, usage, 1)

    def spend(self, caller: Caller, rate: str, cost: int = 1) -> None:
        """Charges the player and their address, or the address alone if there is no player."""
        if caller.player_id is None:
            self.spend_by_address(caller, rate, cost)
        else:
            self._spend(caller, rate, f"player {caller.player_id}", cost)
            if not caller.admin:
                self._spend(caller, rate, f"players at {caller.network}", cost, PLAYERS_PER_ADDRESS)

    def spend_by_address(self, caller: Caller, rate: str, cost: int = 1) -> None:
        """The admin is not charged, since the app's backend speaks for all of its users."""
        if not caller.admin:
            self._spend(caller, rate, f"address {caller.network}", cost)

    def spend_on_work(self, caller: Caller, steps: int) -> None:
        """Charges for work that is about to be done."""
        if cost := steps // STEPS_PER_HEAVY_REQUEST:
            self.spend(caller, "heavy_requests", cost)

    def try_password(self, caller: Caller, username: str, is_correct: Callable[[], bool]) -> bool:
        """Checks a password. A wrong one counts against the name at this address, and against each.

        It is charged first and given back after, so that guesses made at once are all counted.
        The narrowest count comes first: what it refuses uses up nothing that others share.
        """

        def charge(cost: int) -> None:
            if not caller.admin:
                address = f"address {caller.network}"
                self._spend(caller, "logins", f"{address} username {username}", cost)
                self._spend(caller, "logins", address, cost, PLAYERS_PER_ADDRESS)
            self._spend(caller, "logins", f"username {username}", cost, _ADDRESSES_PER_USERNAME)

        charge(1)
        if not is_correct():
            return False
        charge(-1)
        return True

    def pseudonym(self, client: str) -> str:
        """What stands for a client in Redis."""
        return keyed_digest(self._settings.secret_key, client)[:12].hex()

    def _spend(self, caller: Caller, rate: str, client: str, cost: int, shares: int = 1) -> None:
        if self.enabled:
            limit, seconds = self._settings.rates[rate]
            usage = self._counters.count(rate, self.pseudonym(client), seconds, cost)
            if cost > 0:
                _check(caller, rate, limit * shares, usage, cost)


def _check(caller: Caller, rate: str, limit: int, usage: Usage, cost: int) -> None:
    """Admits a request if any of the limit was left, so that even the costliest can be made."""
    reset = max(1, math.ceil(usage.milliseconds_left / 1000))
    quota = Quota(limit, max(0, limit - usage.used), reset)
    if caller.quota is None or quota.remaining <= caller.quota.remaining:
        caller.quota = quota
    if usage.used - cost >= limit:
        what = _WHAT_IS_COUNTED.get(rate, rate.replace("_", " "))
        raise RateLimited("rate_limited", f"Too many {what}. Try again in {reset} s.", reset)
