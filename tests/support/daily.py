"""Daily deals without a worker."""

from datetime import timedelta

from little_forty.boards.board import Board
from little_forty.common.days import DAY, day_of
from little_forty.deals import shipped_deal, shipped_numbers
from little_forty.rules import RULE_SETS, format_moves


def fix_daily_deals(service, days=1):
    for rules in RULE_SETS.values():
        for ahead, number in enumerate(shipped_numbers(rules)[:days]):
            make_daily_board(service, rules, shipped_deal(rules, number), ahead)


def make_daily_board(service, rules, proved, days_ahead=0):
    board = Board.of_day(day_of(service.clock()) + timedelta(days_ahead), rules)
    expires_at = int(service.clock()) + 30 * DAY
    service.backend.boards.create(board._replace(proved=proved, expires_at=expires_at))
    return board.name


def daily_board(service, rules="same_suit", days_ahead=0):
    day = day_of(service.clock()) + timedelta(days_ahead)
    return service.backend.boards.of_day(day, RULE_SETS[rules])


def secret_line(service, rules="same_suit"):
    """Today's winning line, from the store: as if the player had found it unaided."""
    return format_moves(daily_board(service, rules).proved.line.moves())
