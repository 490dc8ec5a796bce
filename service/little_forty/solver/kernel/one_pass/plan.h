/* Fair hints in a one-pass game, and the grade that they give a deal. */
#ifndef LITTLE_FORTY_ONE_PASS_PLAN_H
#define LITTLE_FORTY_ONE_PASS_PLAN_H

#include "sweep.h"

typedef struct {
    int pile_count;
    bool builds_in_suit;
    Guide guide;
    uint32_t quota; /* the positions that it weighs before each draw */
} FairPlayer;

/* Sets `line` to the moves up to the next draw, and says whether some guess at the stock is won
 * after them. The budget limits only the guesses, since an easy deal must be played the same way on
 * every machine. The stock must not be empty. `line` is empty only if memory ran out. */
bool plan_one_pass(const Layout *layout, const FairPlayer *player, Budget *budget, Line *line);

/* Easy if fair hints win the deal, and medium if at least `medium_wins` of ten hastier players do. */
Grade grade_one_pass(const Layout *layout, const FairPlayer *player, int medium_wins,
                     Budget *budget);

#endif
