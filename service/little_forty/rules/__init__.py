"""The rules engine: pure, immutable and free of I/O.

>>> position = Position.opening(RULE_SETS["same_suit"], Deal.numbered(1))
>>> format_move(legal_moves(position)[-1])
'd'
>>> len(play(position, DRAW).stock)
61
"""

from little_forty.rules.aids import (
    auto_complete_moves,
    can_auto_complete,
    card_clicks,
    cards_to_come,
    click_move,
    is_out_of_moves,
    is_stuck,
)
from little_forty.rules.cards import (
    CARD_COUNT,
    CARD_ID,
    FACE_COUNT,
    FACE_TEXT,
    RANK,
    SUIT,
    card_name,
)
from little_forty.rules.commands import (
    Action,
    Aids,
    Click,
    Command,
    LoggedCommand,
    Rewind,
    format_command,
    parse_command,
)
from little_forty.rules.deals import MAX_DEAL_NUMBER, Deal
from little_forty.rules.errors import IllegalMove, NotationError, RulesError
from little_forty.rules.game import Event, Game, Outcome, Status
from little_forty.rules.history import TURN_BYTES, History
from little_forty.rules.moves import (
    DRAW,
    FOUNDATION,
    REDEAL,
    Move,
    builds_on,
    foundation_for,
    legal_moves,
    stock_move,
)
from little_forty.rules.notation import (
    format_move,
    format_moves,
    format_position,
    parse_cards,
    parse_deal_number,
    parse_face,
    parse_move,
    parse_moves,
    parse_position,
    words,
)
from little_forty.rules.position import (
    FOUNDATIONS,
    PILES,
    STOCK,
    WASTE,
    Position,
)
from little_forty.rules.rule_sets import (
    ANY_SUIT,
    DEFAULT_RULES,
    DIPLOMAT,
    DRAW_SIZE,
    FORTY_THIEVES,
    PYSOL,
    REDEALS,
    RULE_SETS,
    SAME_SUIT,
    Refill,
    RuleSet,
    parse_rule_set,
)
from little_forty.rules.turns import play, positions_along, replay
from little_forty.rules.verdict import Verdict
from little_forty.rules.view import View, has_unseen_cards

__all__ = [
    "ANY_SUIT",
    "CARD_COUNT",
    "CARD_ID",
    "DEFAULT_RULES",
    "DIPLOMAT",
    "DRAW",
    "DRAW_SIZE",
    "FACE_COUNT",
    "FACE_TEXT",
    "FORTY_THIEVES",
    "FOUNDATION",
    "FOUNDATIONS",
    "MAX_DEAL_NUMBER",
    "PILES",
    "PYSOL",
    "RANK",
    "REDEAL",
    "REDEALS",
    "RULE_SETS",
    "SAME_SUIT",
    "STOCK",
    "SUIT",
    "TURN_BYTES",
    "WASTE",
    "Action",
    "Aids",
    "Click",
    "Command",
    "Deal",
    "Event",
    "Game",
    "History",
    "IllegalMove",
    "LoggedCommand",
    "Move",
    "NotationError",
    "Outcome",
    "Position",
    "Refill",
    "Rewind",
    "RuleSet",
    "RulesError",
    "Status",
    "Verdict",
    "View",
    "auto_complete_moves",
    "builds_on",
    "can_auto_complete",
    "card_clicks",
    "card_name",
    "cards_to_come",
    "click_move",
    "format_command",
    "format_move",
    "format_moves",
    "format_position",
    "foundation_for",
    "has_unseen_cards",
    "is_out_of_moves",
    "is_stuck",
    "legal_moves",
    "parse_cards",
    "parse_command",
    "parse_deal_number",
    "parse_face",
    "parse_move",
    "parse_moves",
    "parse_position",
    "parse_rule_set",
    "play",
    "positions_along",
    "replay",
    "stock_move",
    "words",
]
