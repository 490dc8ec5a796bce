/* Chooses moves in the first pass, as far as the next unseen card. It looks no further, so that a
 * guess at the stock's order has next to no say. */
#ifndef LITTLE_FORTY_REVEAL_H
#define LITTLE_FORTY_REVEAL_H

#include "line.h"

typedef struct {
    Weights planning, finding;
    uint64_t choosing_positions; /* the rest of the budget is for the check */
} Planner;

/* Sets `line` to the moves that leave the best position found. The last of them, and no other,
 * turns up a stock card. Then checks whether a quick search wins from there, and says so. The stock
 * must not be empty. */
bool choose_reveal(const Layout *layout, const Planner *planner, Budget *budget, Line *line);

#endif
