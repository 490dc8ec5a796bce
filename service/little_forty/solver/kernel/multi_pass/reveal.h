/* Chooses moves in the first pass, as far as the next unseen card. It looks no further, so that a
 * guess at the stock's order has next to no say. */
#ifndef LITTLE_FORTY_REVEAL_H
#define LITTLE_FORTY_REVEAL_H

#include "line.h"

/* The positions for choosing. The rest of the budget is for the check. */
enum { CHOOSING_POSITIONS = 800 };

/* Sets `line` to the moves that leave the best position found. The last of them, and no other,
 * turns up a stock card. Then checks whether a quick search wins from there, and says so. The stock
 * must not be empty. */
bool choose_reveal(const Layout *layout, const Weights *planning, const Weights *finding,
                   Budget *budget, Line *line);

#endif
