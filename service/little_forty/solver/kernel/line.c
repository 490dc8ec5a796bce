#include "line.h"

static const Move NO_MOVE = {0, 0, 0};

void spell_turns(const Position *position, int turns, Move *moves) {
    int waste_size = position->waste_size;
    for (int turn = 0; turn < turns; turn++) {
        bool stock_is_empty = waste_size == position->talon_size;
        moves[turn] = stock_is_empty ? REDEAL : DRAW;
        waste_size = stock_is_empty ? 0 : waste_after_draw(waste_size, position->talon_size);
    }
}

bool line_trace(Line *line, const Table *table, NodeId id) {
    int end = moves_made(node_at(table, id));
    if (end > MAX_LINE) return false;
    line->length = end;
    for (; id != ROOT; id = node_at(table, id)->parent) {
        const Node *node = node_at(table, id);
        line->moves[--end] = node->move;
        end -= node->move_turns;
        spell_turns(&node_at(table, node->parent)->position, node->move_turns, line->moves + end);
    }
    return true;
}

static bool wins(Game *game, Position position, const Line *line, int from) {
    if (!game_reserve(game, (size_t)line->length)) return false;
    for (int index = from; index < line->length; index++) {
        Move move = line->moves[index];
        if (move.count && !position_play(game, &position, move)) return false;
    }
    return !position.cards_out;
}

/* Replaces two moves, and keeps the change if the line still wins. `before` precedes `first`. */
static bool try_rewrite(Game *game, const Position *before, Line *line, int first, Move new_first,
                        int second, Move new_second) {
    Move old_first = line->moves[first], old_second = line->moves[second];
    line->moves[second] = new_second;
    line->moves[first] = new_first;
    if (wins(game, *before, line, first)) return true;
    line->moves[second] = old_second;
    line->moves[first] = old_first;
    return false;
}

/* Tries to drop a move, or to merge it with a later one that takes cards from where it put them. */
static bool try_saving(Game *game, const Position *before, Line *line, int first) {
    Move move = line->moves[first];
    if (move.target == FOUNDATION) return false; /* a win needs every one of them */
    if (try_rewrite(game, before, line, first, NO_MOVE, first, NO_MOVE)) return true;
    if (move.target >= PILES) return false;

    int above = 0; /* cards put on the moved ones since */
    for (int second = first + 1; second < line->length; second++) {
        Move later = line->moves[second];
        if (later.target == move.target) above += later.count;
        if (later.source != move.target || !later.count) continue;
        above -= later.count;
        if (above >= 0) continue;
        Move early = {move.source, later.target, move.count};
        Move late = {move.source, later.target, later.count};
        if (later.target == move.source) early = late = NO_MOVE;
        return try_rewrite(game, before, line, first, early, second, NO_MOVE) ||
               try_rewrite(game, before, line, first, NO_MOVE, second, late);
    }
    return false;
}

static void close_gaps(Line *line) {
    int kept = 0;
    for (int index = 0; index < line->length; index++)
        if (line->moves[index].count) line->moves[kept++] = line->moves[index];
    line->length = kept;
}

void line_tidy(Line *line, Game *game) {
    for (int length = 0; length != line->length;) {
        length = line->length;
        Position position = game->start;
        for (int index = 0; index < line->length; index++) {
            while (index < line->length && try_saving(game, &position, line, index))
                close_gaps(line);
            if (index == line->length || !game_reserve(game, 1)) break;
            position_play(game, &position, line->moves[index]);
        }
    }
}
