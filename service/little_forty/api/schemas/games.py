"""Answers about games."""

from marshmallow import fields

from little_forty.api.schemas.commands import CommandSchema
from little_forty.api.schemas.inputs import described
from little_forty.api.schemas.outputs import Answer, card, day, flag, many, moment, one, text, whole
from little_forty.players import usernames


class DealSchema(Answer):
    number = text("Null if the client gave the cards.", "1234", null=True)
    cards = many(fields.String(), "104 faces: each pile bottom to top, then the stock.")
    salt = text("What opens the game's `commitment`, if it has one.", null=True)


class ClickTargetSchema(Answer):
    """Where a click on a card would take it, with the cards above it."""

    card = text("The card clicked.", "TS1")
    source = text("`waste` or `pile_0` to `pile_9`.")
    count = whole("How many cards move.")
    target = text("`foundation` or `pile_0` to `pile_9`.")


class GameDailySchema(Answer):
    date = day("The UTC date of the deal.")
    ranked = flag("Whether this is the player's one ranked attempt.")
    closes_at = moment("A win after this is not ranked. The deal is secret until then.")


class GameChallengeSchema(Answer):
    id = text("The challenge's.")
    ranked = flag("False only if a login brought two attempts together, and the other counts.")
    closes_at = moment("A win after this is not ranked. The deal is secret until then.")
    from_game = flag("Whether it was made from a game. Statistics then count it under `chosen`.")


class GameSchema(Answer):
    """A card is its face and `1` or `2`, which tells twins apart and never changes."""

    id = text("Unguessable. Whoever knows the id of a game made without a token can play it.")
    version = whole("Rises by one with every accepted request.")
    rules = text("The rule set.", "same_suit")
    status = text("`playing`, `stuck`, `won` or `resigned`.", "playing")
    piles = many(fields.List(card()), "Ten, each bottom first. Those past `pile_count` are empty.")
    foundations = many(fields.List(card()), "Eight, Ace first: C, C, D, D, H, H, S, S.")
    waste = many(card(), "Bottom first. Only the last card plays.")
    stock_count = whole("The cards left to draw in this pass.")
    stock = many(card(), "Next card first. Null until a redeal is made or `deal` shown.", null=True)
    redeals_left = whole("From the rule set's `redeals` down to 0.")
    legal_moves = many(CommandSchema, "Every move, draw or redeal. Each can be posted as it is.")
    clicks = many(ClickTargetSchema, "One for each card that a click would move with Autoplay on.")
    out_of_moves = flag("Whether cards can only shuttle, whatever is drawn. It counts as no help.")
    autoplay = flag("Whether a click moves a card.")
    auto_complete = flag("Whether the game plays itself once it cannot be lost.")
    move_count = whole("The moves from the opening to here, Auto complete's included.")
    can_undo = flag("Whether `undo` is legal.")
    can_redo = flag("Whether `redo` is legal.")
    begun = flag("Whether it counts as played: from its first move on, even after a restart.")
    elapsed_ms = whole(
        "The time played up to this version, as statistics count it.", format="int64"
    )
    chosen = flag("Whether statistics count it under `chosen`.")
    hints_used = whole(
        "How many versions a hint or an analysis was asked for, plus `hint` commands."
    )
    hints_allowed = flag("False if hints and analyses need the admin key.")
    undos_used = whole("Each undo, rewind and restart counts one.")
    open = flag("Whether it was dealt with `open`.")
    assisted = flag(
        "After a hint, analysis, undo, rewind or restart, or a batch that turned secret cards and "
        "then failed; or with an open deal."
    )
    winnable = flag("Whether the deal was proved winnable beforehand. False does not mean lost.")
    grade = text("`easy`, `medium` or `hard`, for a winnable deal.", null=True)
    daily = one(GameDailySchema, "Null unless the deal is a daily one.", null=True)
    challenge = one(GameChallengeSchema, "Null unless it is an attempt at one.", null=True)
    commitment = text("For a secret deal: SHA-256 of the salt, `:` and the cards.", null=True)
    deal = one(DealSchema, "Null while the stock is secret.", null=True)
    created_at = moment("When it was dealt.")
    updated_at = moment("When this version was made.")
    expires_at = moment("When it is deleted, unless it is played before.")


class EventSchema(Answer):
    """One movement of cards."""

    cause = text("`player`, `refill`, `auto_complete`, `undo`, `redo`, `restart` or `rewind`.")
    source = text("`stock`, `waste`, `pile_0` to `pile_9`, or `foundation_0` to `foundation_7`.")
    target = text("As `source`.")
    count = whole("How many cards moved.")
    cards = many(card(), "As they now lie, top last. Empty when they went into the stock.")


class MoveResultSchema(Answer):
    game = one(GameSchema)
    events = many(EventSchema, "Every movement of cards, in order.")


class LogEntrySchema(Answer):
    version = whole("The version that these commands made.")
    at = moment("When they were accepted.")
    moves = many(
        CommandSchema,
        "A click appears as the move that it meant. An upload that went on after Auto complete "
        "could have won also has the `settings` commands that held it back.",
    )
    notation = text("The commands that were sent, to post as a `log`.", "d 37x2")


class LogSchema(Answer):
    version = whole("The game's current version.")
    entries = many(LogEntrySchema, "Oldest first.")
    next = whole("The `since` of the next page; null on the last.", null=True)


class HistorySchema(Answer):
    version = whole("The version that it was read at.")
    events = many(
        EventSchema,
        "From the opening on. Each move has one with the cause `player`, then any of its `refill`.",
    )


class GameExportSchema(Answer):
    rules = text("The rule set.", "same_suit")
    status = text("As in the Game.", "won")
    position = text("One line that `little-forty solve` reads, and that can start a game.")


class GameListSchema(Answer):
    games = many(GameSchema, "Newest first.")
    next = text("The `cursor` of the next page; null on the last.", null=True)


class RuleSetSchema(Answer):
    name = text("What `rules` takes.", "same_suit")
    description = text("For a player to read.")
    default = flag("Whether it applies when none is named.")
    runs_need_one_suit = flag("Whether cards move together only in one suit.")
    refill = text("What an emptied pile takes: `nothing`, `waste_else_stock`, `waste_else_draw`.")
    opening_draw = flag("Whether the game starts with one draw made.")
    pile_count = whole("How many of a Game's ten `piles` are in use. The others take no card.")
    builds_in_suit = flag("Whether a card goes only on the next higher card of its own suit.")
    runs_move = flag("Whether several cards can move together.")
    draw_size = whole("How many cards a draw turns.")
    redeals = whole("How often the waste can be turned over.")


class RuleSetListSchema(Answer):
    rules = many(RuleSetSchema, "Every rule set.")


def _username_reason() -> fields.String:
    listed = ", ".join(f"`{reason}`" for reason in usernames.REASONS)
    return fields.String(metadata=described(f"Why a username is refused: {listed}.", "too_short"))


class FieldErrorSchema(Answer):
    field = text("Its path in the request.", "moves.0.source")
    detail = text("What is wrong with it.")
    reason = _username_reason()


class ProblemSchema(Answer):
    """RFC 9457."""

    type = text("Always `about:blank`; `code` tells problems apart.", "about:blank")
    title = text("The name of the status.", "Unprocessable Entity")
    status = whole("The HTTP status.")
    code = text("Stable. New ones may be added.", "run_not_same_suit")
    detail = text("For a player to read.", "Cards move together only if they share a suit.")
    index = fields.Integer(metadata=described("The command at fault, counted from 0."))
    card = fields.String(metadata=described("The card at fault in an illegal move.", "TS1"))
    reason = _username_reason()
    errors = fields.List(fields.Nested(FieldErrorSchema), metadata=described("The bad fields."))
    game = fields.Nested(GameSchema, metadata=described("With `version_conflict`: as it stands."))
    challenge_id = fields.String(
        metadata=described("With `deal_in_use`, for its maker or the admin: the other challenge.")
    )
    player_gone = fields.Boolean(
        metadata=described("With `invalid_token`: its player has been deleted, or is not known.")
    )


class FeaturesSchema(Answer):
    passwords = flag("Whether players can register and log in with a password.")
    renames = flag("Whether players can change their own username.")
    hints_allowed = flag("False if hints and analyses need the admin key.")


class HealthSchema(Answer):
    status = text("Always `ok`.", "ok")


class ReadinessSchema(HealthSchema):
    store_full = flag("Whether writes get 503 `store_full`. Reads still work.")
