#include "tidy.h"

static const Move NO_MOVE = {0, 0, 0};

/* Replaces two moves, and keeps the change if the line still wins. */
static bool try_rewrite(const Referee *referee, Line *line, int first, Move new_first,
                        int second, Move new_second) {
    Move old_first = line->moves[first], old_second = line->moves[second];
    line->moves[second] = new_second;
    line->moves[first] = new_first;
    if (referee->wins(referee->context, line, first)) return true;
    line->moves[second] = old_second;
    line->moves[first] = old_first;
    return false;
}

/* Tries to drop a move, or to merge it with a later one that takes cards from where it put them. */
static bool try_saving(const Referee *referee, Line *line, int first) {
    Move move = line->moves[first];
    if (move.target == FOUNDATION) return false; /* a win needs every one of them */
    if (try_rewrite(referee, line, first, NO_MOVE, first, NO_MOVE)) return true;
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
        return try_rewrite(referee, line, first, early, second, NO_MOVE) ||
               try_rewrite(referee, line, first, NO_MOVE, second, late);
    }
    return false;
}

static void close_gaps(Line *line) {
    int kept = 0;
    for (int index = 0; index < line->length; index++)
        if (line->moves[index].count) line->moves[kept++] = line->moves[index];
    line->length = kept;
}

void tidy(Line *line, const Referee *referee) {
    for (int length = 0; length != line->length;) {
        length = line->length;
        referee->restart(referee->context);
        for (int index = 0; index < line->length; index++) {
            while (index < line->length && try_saving(referee, line, index)) close_gaps(line);
            if (index == line->length || !referee->advance(referee->context, line->moves[index]))
                break;
        }
    }
}
