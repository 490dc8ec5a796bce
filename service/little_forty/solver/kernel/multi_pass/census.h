/* What holds for all the positions that an outline stands for, found by counting its cards.
 * docs/proofs.md has the argument. */
#ifndef LITTLE_FORTY_CENSUS_H
#define LITTLE_FORTY_CENSUS_H

#include "position.h"

typedef struct {
    bool may_borrow; /* whether any card that has gone home in this search may be loose instead */
    int8_t loose[CARD_LIMIT]; /* copies of each face */
    int8_t loose_of_rank[KING + 2];
    /* The rest is set by census_find_room. */
    FaceSet borrowable;
    /* By rank: whether some arrangement has a bare card of that rank, or an empty pile. */
    bool has_room[KING + 2];
    bool is_possible; /* whether there is any arrangement at all */
} Census;

/* Whether the stock's cards can only be drawn once, and leave the waste only by being played. */
static inline bool is_plain_last_pass(const Game *game) {
    return game->layout->refill == REFILL_NEVER && !game->layout->redeals;
}

/* The cards that a borrowing outline has drawn in such a pass, and not yet cleared from the waste.
 * It counts them as optional. */
static inline uint64_t drawn_mask(const Game *game, const Position *outline) {
    int first = game->layout->waste_size;
    if (!is_plain_last_pass(game) || first == MAX_TALON) return 0;
    return waste_mask(outline) >> first << first;
}

/* Counts the loose cards. */
Census census_of(const Game *game, const Position *outline, bool may_borrow);

static inline void census_add(Census *census, Card card, int copies) {
    census->loose[card] += copies;
    census->loose_of_rank[rank_of(card)] += copies;
}

void census_find_room(Census *census, const Game *game, const Position *outline);

#endif
