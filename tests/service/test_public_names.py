"""The Python names that a release has promised. Names may be added here, and never removed."""

from pkgutil import resolve_name

import pytest

RELEASED = {
    "little_forty.rules": """
        ANY_SUIT CARD_COUNT CARD_ID DEFAULT_RULES DRAW DRAW_SIZE FACE_COUNT FACE_TEXT FOUNDATION
        FOUNDATIONS MAX_DEAL_NUMBER PILES PYSOL RANK REDEAL REDEALS RULE_SETS SAME_SUIT STOCK
        SUIT TURN_BYTES WASTE Action Aids Click Command Deal Event Game History IllegalMove
        LoggedCommand Move NotationError Outcome Position Refill Rewind RuleSet RulesError
        Status auto_complete_moves builds_on can_auto_complete card_clicks card_name
        cards_to_come click_move format_command format_move format_moves format_position
        foundation_for is_stuck legal_moves parse_cards parse_command parse_deal_number
        parse_face parse_move parse_moves parse_position play positions_along replay stock_move
        words Verdict View has_unseen_cards is_out_of_moves DIPLOMAT FORTY_THIEVES
        parse_rule_set
    """,
    "little_forty.solver": """
        DEFAULT_MAX_POSITIONS GRADES HAS_KERNEL MAX_POSITIONS NO_KERNEL_NOTICE Analysis Grade
        Solution Verdict analyse grade solve Plan plan shortest
    """,
    "little_forty.api": "create_app",
    # What deploy/gunicorn.conf.py and the manual's examples use.
    "little_forty.launcher.api_server": "prepare_gunicorn",
    "little_forty.api.sentry": "SENTRY_OPTIONS",
    "little_forty.api.tracing": "RedactingExporter",
    "little_forty.settings": "Settings.from_environment",
    "little_forty.solver.grades": "GAMES SCALES score",
    "little_forty.solver.native": "simple_wins",
    "little_forty.solver.samples": "opening late_position",
}


@pytest.mark.parametrize("module", RELEASED)
def test_every_released_name_can_be_imported(module):
    for name in RELEASED[module].split():
        assert resolve_name(f"{module}:{name}") is not None
