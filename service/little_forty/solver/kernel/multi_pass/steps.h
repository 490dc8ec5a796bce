/* Move generation. Draws and redeals are folded into the move that needs them. */
#ifndef LITTLE_FORTY_STEPS_H
#define LITTLE_FORTY_STEPS_H

#include "position.h"

enum {
    MAX_STOPS = 2 * (MAX_TALON / DRAW_SIZE + 2), /* this pass and the next */
    /* The waste card and each whole pile go, at each stop, to at most eight parents or home. */
    MAX_STEPS = (PILES + 1) * (MAX_STOPS * (FOUNDATIONS + 2) + KING * PILES),
};

typedef enum {
    EVERY_STEP,       /* no pruning at all */
    SUFFICIENT_STEPS, /* only pruning that docs/proofs.md proves */
    PROMISING_STEPS,  /* may lose a win, so it must never lead to "unwinnable" */
    OUTLINE_STEPS,    /* those of outline.h: may gain a win, which only real moves can confirm */
    BORROWING_STEPS,  /* the same, where cards may also come back from the foundations */
} Selection;

static inline bool is_outline(Selection selection) { return selection >= OUTLINE_STEPS; }

/* The talon as it is, then after each turn of the stock, at most to the end of the next pass. */
int list_stops(const Game *game, const Position *position, Selection selection,
               Stop stops[MAX_STOPS]);

/* Whether nothing is lost by sending this card home before anything else, refills aside. */
bool is_safe_home(const Position *position, Card card);

/* A pile whose top card is safe and causes no refill, or -1. */
int find_safe_pile(const Game *game, const Position *position);

int list_steps(const Game *game, const Position *position, Selection selection,
               Step steps[MAX_STEPS]);

static inline bool is_return(Move last, Move move) {
    return last.source < PILES && move.source == last.target && move.target == last.source &&
           move.count == last.count;
}

/* Removes the steps that move the cards of `last` straight back, and says how many are left. Even
 * where a refill makes such a move useful, it looks like a blunder. */
int drop_returns(Step *steps, int count, Move last);

#endif
