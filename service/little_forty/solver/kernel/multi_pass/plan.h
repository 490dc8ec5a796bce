/* A fair hint in the first pass: the moves up to the next unseen card. */
#ifndef LITTLE_FORTY_PLAN_H
#define LITTLE_FORTY_PLAN_H

#include "solve.h"

/* Takes a quick choice of moves if a guess at the stock is won after it, and otherwise the moves
 * that win most guesses. False, with no moves, if no guess is won. The stock must not be empty. */
bool plan(const Layout *layout, const Strategy *strategy, const Weights *planning, Budget *budget,
          Line *line);

#endif
