#include "order.h"

#include <string.h>

#include "steps.h"

/* At each point of a line: one from each place, then the best. */
enum { MOVES_TRIED = STOCK + 2 };

/* What a player does first, from least to most. */
typedef enum {
    TURNS_STOCK,
    SHUTTLES,
    FILLS_EMPTY_PILE,
    BUILDS_FROM_WASTE,
    UNCOVERS,
    BUILDS_IN_SUIT,
    GOES_HOME,
    GOES_HOME_SAFELY,
} Appeal;

/* For a legal move. */
static Appeal appeal_of(const Game *game, const Position *position, Move move) {
    if (is_turn(move)) return TURNS_STOCK;
    const Pile *head = NULL;
    if (move.source != WASTE)
        head = pile_at(game, pile_without(game, position->piles[move.source], move.count - 1));
    Card card = head ? head->top : game->layout->talon[current_stop(game, position).talon_index];
    if (move.target == FOUNDATION)
        return is_safe_home(position, card) ? GOES_HOME_SAFELY : GOES_HOME;
    const Pile *target = pile_at(game, position->piles[move.target]);
    if (!target->height) return FILLS_EMPTY_PILE;
    if (game->layout->runs_need_one_suit && target->top == card + SUITS) return BUILDS_IN_SUIT;
    if (!head) return BUILDS_FROM_WASTE;
    return head->sequence > 1 ? SHUTTLES : UNCOVERS;
}

static bool play_all(Game *game, Position *position, const Move *moves, int count) {
    for (int index = 0; index < count; index++)
        if (!position_play(game, position, moves[index])) return false;
    return true;
}

/* Whether making move `from` before move `to` leads to the same position, with no cards going
 * straight back. `before` precedes move `to`. */
static bool can_bring_forward(Game *game, const Position *before, const Line *line, int from,
                              int to) {
    const Move *moves = line->moves;
    if ((to && is_return(moves[to - 1], moves[from])) || is_return(moves[from], moves[to]) ||
        (from + 1 < line->length && is_return(moves[from - 1], moves[from + 1])))
        return false;
    Position changed = *before, original = *before;
    /* With room to spare for the moves that the caller goes on to try. */
    return game_reserve(game, (size_t)(2 * (from - to + 1) + MOVES_TRIED)) &&
           position_play(game, &changed, moves[from]) &&
           play_all(game, &changed, moves + to, from - to) &&
           play_all(game, &original, moves + to, from - to + 1) &&
           !memcmp(changed.piles, original.piles, sizeof changed.piles) &&
           changed.talon == original.talon && changed.waste_size == original.waste_size;
}

/* Of the moves from `first` on, the one with most appeal that could be made now. */
static int best_next(Game *game, const Position *position, const Line *line, int first, int count) {
    int best = first;
    Appeal most = appeal_of(game, position, line->moves[first]);
    unsigned touched = 0; /* a later move from such a place is not of the cards there now */
    for (int index = first; index < count && most < GOES_HOME_SAFELY; index++) {
        Move move = line->moves[index];
        Position after = *position;
        if (!(touched >> move.source & 1) && position_play(game, &after, move)) {
            Appeal appeal = appeal_of(game, position, move);
            if (appeal > most && can_bring_forward(game, position, line, index, first)) {
                best = index;
                most = appeal;
            }
        }
        touched |= 1u << move.source | 1u << move.target;
    }
    return best;
}

void order_naturally(Line *line, int count, Game *game) {
    Position position = game->start;
    for (int index = 0; index < count; index++) {
        if (!game_reserve(game, MOVES_TRIED)) return;
        int best = best_next(game, &position, line, index, count);
        Move move = line->moves[best];
        memmove(line->moves + index + 1, line->moves + index, (size_t)(best - index) * sizeof move);
        line->moves[index] = move;
        position_play(game, &position, move);
    }
}

static bool can_auto_complete(const Game *game, const Position *position) {
    if (position->talon_size) return false;
    for (int index = 0; index < PILES; index++) {
        const Pile *pile = pile_at(game, position->piles[index]);
        for (; pile->below != EMPTY_PILE; pile = pile_at(game, pile->below))
            if (rank_of(pile->top) > rank_of(pile_at(game, pile->below)->top)) return false;
    }
    return true;
}

static int pile_with_lowest_top(const Game *game, const Position *position) {
    int best = 0, lowest = KING + 1;
    for (int index = 0; index < PILES; index++) {
        int rank = rank_of(pile_at(game, position->piles[index])->top);
        if (rank && rank < lowest) {
            best = index;
            lowest = rank;
        }
    }
    return best;
}

void order_ending(Line *line, Game *game) {
    if (!game_reserve(game, (size_t)line->length)) return;
    Position position = game->start;
    int length = 0;
    while (!can_auto_complete(game, &position))
        position_play(game, &position, line->moves[length++]);
    while (position.cards_out) {
        line->moves[length] = (Move){(uint8_t)pile_with_lowest_top(game, &position), FOUNDATION, 1};
        position_play(game, &position, line->moves[length++]);
    }
    line->length = length;
}
