/* Positions, and moves on them. Piles are interned, so a position is small and cheap to copy. */
#ifndef LITTLE_FORTY_POSITION_H
#define LITTLE_FORTY_POSITION_H

#include "../common/budget.h"
#include "../common/layout.h"
#include "../common/moves.h"
#include "pile.h"

typedef struct {
    PileId piles[PILES];
    uint64_t talon;       /* which of the layout's talon cards are left */
    uint64_t talon_ranks; /* how many of each rank, four bits to a rank */
    uint8_t home[FOUNDATIONS];
    uint8_t talon_size, waste_size, redeals;
    uint8_t cards_out; /* not yet home */
    /* These follow from `talon` and `waste_size`, and only the evaluation reads them. */
    uint8_t stock_start;  /* the talon cards left below this index are the waste */
    uint8_t talon_suited; /* the weights of these names say what they count */
    uint16_t talon_rise;
} Position;

/* Aces, 2 to 4, 5 to 8, and the rest. */
enum { RANK_BANDS = 4 };

/* What the positions of one search share. */
typedef struct {
    const Layout *layout;
    Budget *budget;
    Weights weights;
    bool weighs_talon_order; /* whether any weight from waste_aces to talon_suited is set */
    Buffer piles;
    uint32_t pile_count;
    PileId single_cards[CARD_LIMIT];
    Position start;
    uint64_t band_masks[RANK_BANDS];
} Game;

/* The talon after some draws and redeals. */
typedef struct {
    uint8_t turns, waste_size, redeals;
    uint8_t talon_index; /* where in the layout's talon the card is that would be taken now */
} Stop;

/* A move of cards, with the turns of the stock that lead up to it. */
typedef struct {
    Move move;
    Stop stop;
    Card loose_card; /* if the source is LOOSE */
} Step;

/* Forgets all piles and sets `start`. Like game_reserve, false if memory ran out. */
bool game_reset(Game *game, const Weights *weights);
void game_free(Game *game);

/* Makes room for the piles that so many moves can create. Call it before making them. */
static inline bool game_reserve(Game *game, size_t moves) {
    size_t piles = game->pile_count + moves * (KING + 1);
    return buffer_reserve(&game->piles, piles * sizeof(Pile), game->budget);
}

static inline const Pile *pile_at(const Game *game, PileId id) {
    return (const Pile *)game->piles.items + id;
}

static inline PileId pile_without(const Game *game, PileId id, int count) {
    while (count--) id = pile_at(game, id)->below;
    return id;
}

static inline bool fits_home(const Position *position, Card card) {
    const uint8_t *pair = position->home + 2 * suit_of(card);
    return pair[0] + 1 == rank_of(card) || pair[1] + 1 == rank_of(card);
}

static inline bool refills(const Game *game, const Position *position) {
    return game->layout->refill != REFILL_NEVER && position->talon_size;
}

static inline uint64_t key_without_piles(const Position *position) {
    uint64_t home = 0;
    for (int index = 0; index < FOUNDATIONS; index++)
        home |= (uint64_t)position->home[index] << 8 * index;
    return scramble(scramble(position->talon) + home) + position->waste_size;
}

/* The same for positions that differ only in pile order or redeals. */
static inline uint64_t position_hash(const Game *game, const Position *position) {
    uint64_t key = key_without_piles(position);
    for (int index = 0; index < PILES; index++) key += pile_at(game, position->piles[index])->key;
    return scramble(key);
}

static inline int lowest_foundation(const Position *position) {
    int lowest = KING;
    for (int index = 1; index < FOUNDATIONS; index += 2)
        if (position->home[index] < lowest) lowest = position->home[index];
    return lowest;
}

static inline uint64_t waste_mask(const Position *position) {
    if (position->stock_start == MAX_TALON) return position->talon;
    return position->talon & (((uint64_t)1 << position->stock_start) - 1);
}

static inline int waste_after_draw(int waste_size, int talon_size) {
    return waste_size + DRAW_SIZE < talon_size ? waste_size + DRAW_SIZE : talon_size;
}

/* Which talon card, counted from the bottom of the waste, a move or a refill takes. */
static inline int taken_index(const Game *game, int waste_size, int talon_size) {
    if (waste_size) return waste_size - 1;
    return game->layout->refill == REFILL_AFTER_DRAW ? waste_after_draw(0, talon_size) - 1 : 0;
}

/* The pile with `card` on top, which must build on it unless the pile is empty. */
PileId pile_with(Game *game, PileId id, Card card);

Stop current_stop(const Game *game, const Position *position);
void send_home(Position *position, Card card);
Card take_from_talon(const Game *game, Position *position, Stop stop);

/* Makes a step that is known to be legal. Only a borrowing outline has a draw as a step, or takes
 * several cards from the waste at once. */
void position_step(Game *game, Position *position, Step step);

/* Makes a single move if it is legal, and says whether it was. */
bool position_play(Game *game, Position *position, Move move);

#endif
