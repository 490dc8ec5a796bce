/* The whole solver: which search runs when, and for how long. */
#ifndef LITTLE_FORTY_SOLVE_H
#define LITTLE_FORTY_SOLVE_H

#include "search.h"

static inline Verdict verdict_of(Outcome outcome) {
    return outcome == WON ? WINNABLE : outcome == EXHAUSTED ? UNWINNABLE : UNKNOWN;
}

typedef struct {
    Weights finding;    /* for the first attempt, which wins most positions */
    Weights persisting; /* for the later attempts */
    Weights shortening;
    size_t beam_width; /* for shortening; zero keeps the first line */
} Strategy;

/* `line` is the winning line if the verdict is WINNABLE, and empty otherwise. */
Verdict solve(const Layout *layout, const Strategy *strategy, Budget *budget, Line *line);

#endif
