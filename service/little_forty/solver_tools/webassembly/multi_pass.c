#include "binding.h"
#include "multi_pass/plan.h"
#include "multi_pass/player.h"

/* By whether runs need one suit. */
static const struct {
    Strategy strategy;
    Weights planning;
    Scale scale;
} TUNINGS[] = MULTI_PASS_TUNINGS, *tuning;

EXPORT(multi_pass_load) bool multi_pass_load(size_t size) {
    if (!load_layout(size, MAX_TALON)) return false;
    tuning = &TUNINGS[layout.runs_need_one_suit];
    return true;
}

EXPORT(multi_pass_solve) Verdict multi_pass_solve(bool shortens, uint32_t positions, double seconds) {
    Budget budget = budget_for(positions, seconds);
    Strategy strategy = tuning->strategy;
    if (!shortens) strategy.beam_width = 0;
    return solve(&layout, &strategy, &budget, &line);
}

EXPORT(multi_pass_plan) bool multi_pass_plan(uint32_t positions, double seconds) {
    Budget budget = budget_for(positions, seconds);
    return plan(&layout, &tuning->strategy, &tuning->planning, &budget, &line);
}

EXPORT(multi_pass_grade) Grade multi_pass_grade(void) { return grade(&layout, &tuning->scale); }
