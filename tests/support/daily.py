"""Daily deals without a worker."""

from datetime import timedelta

from little_forty.common.days import DAY, day_of
from little_forty.deals import ProvedDeal, shipped_deal, shipped_numbers
from little_forty.rules import RULE_SETS, format_moves
from little_forty.store.boards import daily_board


def fix_daily_deals(service, days=1):
    for rules in RULE_SETS.values():
        for ahead, number in enumerate(shipped_numbers(rules)[:days]):
            board = daily_board(day_of(service.clock()) + timedelta(ahead), rules.name)
            service.store.boards.create(board, shipped_deal(rules, number).encode(), 30 * DAY)


def secret_line(service, rules="same_suit"):
    """Today's winning line, from the store: as if the player had found it unaided."""
    stored = service.store.boards.deal(daily_board(day_of(service.clock()), rules))
    return format_moves(ProvedDeal.decode(stored).line.moves())


def make_format_2(service, board):
    """Makes the board like those of format 2, whose entries stand under usernames."""
    service.redis.delete(f"{service.settings.key_prefix}:{{d:{board}}}:terms")
