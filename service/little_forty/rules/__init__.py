"""The rules engine: pure, immutable and free of I/O.

>>> position = Position.opening(RULE_SETS["same_suit"], Deal.numbered(1))
>>> format_move(legal_moves(position)[-1])
'd'
>>> len(play(position, DRAW).stock)
61
"""

from little_forty.rules.aids import (
    auto_complete_moves as auto_complete_moves,
    can_auto_complete as can_auto_complete,
    card_clicks as card_clicks,
    is_out_of_moves as is_out_of_moves,
    is_stuck as is_stuck,
)
from little_forty.rules.cards import (
    CARD_COUNT as CARD_COUNT,
    CARD_ID as CARD_ID,
    RANK as RANK,
    SUIT as SUIT,
    card_name as card_name,
)
from little_forty.rules.commands import (
    Action as Action,
    Aids as Aids,
    Click as Click,
    Command as Command,
    LoggedCommand as LoggedCommand,
    Rewind as Rewind,
    format_command as format_command,
    parse_command as parse_command,
)
from little_forty.rules.deals import MAX_DEAL_NUMBER as MAX_DEAL_NUMBER, Deal as Deal
from little_forty.rules.errors import IllegalMove as IllegalMove, NotationError as NotationError
from little_forty.rules.game import (
    Event as Event,
    Game as Game,
    Outcome as Outcome,
    Status as Status,
)
from little_forty.rules.history import TURN_BYTES as TURN_BYTES, History as History
from little_forty.rules.moves import (
    DRAW as DRAW,
    FOUNDATION as FOUNDATION,
    REDEAL as REDEAL,
    Move as Move,
    foundation_for as foundation_for,
    legal_moves as legal_moves,
    stock_move as stock_move,
)
from little_forty.rules.notation import (
    format_move as format_move,
    format_moves as format_moves,
    format_position as format_position,
    parse_cards as parse_cards,
    parse_deal_number as parse_deal_number,
    parse_move as parse_move,
    parse_moves as parse_moves,
    parse_position as parse_position,
    words as words,
)
from little_forty.rules.position import (
    FOUNDATIONS as FOUNDATIONS,
    PILES as PILES,
    STOCK as STOCK,
    WASTE as WASTE,
    Position as Position,
)
from little_forty.rules.rule_sets import (
    ANY_SUIT as ANY_SUIT,
    DEFAULT_RULES as DEFAULT_RULES,
    DIPLOMAT as DIPLOMAT,
    DRAW_SIZE as DRAW_SIZE,
    FORTY_THIEVES as FORTY_THIEVES,
    PYSOL as PYSOL,
    RULE_SETS as RULE_SETS,
    SAME_SUIT as SAME_SUIT,
    Refill as Refill,
    RuleSet as RuleSet,
    parse_rule_set as parse_rule_set,
)
from little_forty.rules.turns import (
    play as play,
    positions_along as positions_along,
    replay as replay,
)
from little_forty.rules.verdict import Verdict as Verdict
from little_forty.rules.view import View as View, has_unseen_cards as has_unseen_cards
