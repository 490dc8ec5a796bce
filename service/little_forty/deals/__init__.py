"""Winning lines, deals that are proved winnable, and the lists of them that ship with the package.

>>> from little_forty.rules import SAME_SUIT, Position, replay
>>> proved = shipped_deal(SAME_SUIT, shipped_numbers(SAME_SUIT)[0])
>>> replay(Position.opening(SAME_SUIT, proved.deal), proved.line.moves()).is_won
True
"""

from little_forty.deals.proved import (
    GRADES as GRADES,
    Grade as Grade,
    ProvedDeal as ProvedDeal,
    random_deal as random_deal,
)
from little_forty.deals.shipped_lists import (
    shipped_deal as shipped_deal,
    shipped_numbers as shipped_numbers,
)
