#include "binding.h"
#include "multi_pass/plan.h"
#include "multi_pass/player.h"

/* By whether runs need one suit. */
static const struct {
    Strategy strategy;
    Weights planning;
    Scale scale;
} TUNINGS[] = MULTI_PASS_TUNINGS, *tuning;

static Strategy strategy;

EXPORT(multi_pass_load) bool multi_pass_load(size_t size, size_t effort) {
    if (!load_layout(size, MAX_TALON)) return false;
    tuning = &TUNINGS[layout.runs_need_one_suit];
    strategy = tuning->strategy;
    strategy.beam_width = strategy.beam_width * effort / 100;
    return true;
}

EXPORT(multi_pass_solve) Verdict multi_pass_solve(bool shortens, uint32_t positions, double seconds) {
    Budget budget = budget_for(positions, seconds);
    if (!shortens) strategy.beam_width = 0;
    return solve(&layout, &strategy, &budget, &line);
}

EXPORT(multi_pass_plan) bool multi_pass_plan(uint32_t positions, double seconds) {
    Budget budget = budget_for(positions, seconds);
    return plan(&layout, &strategy, &tuning->planning, &budget, &line);
}

EXPORT(multi_pass_grade) Grade multi_pass_grade(void) { return grade(&layout, &tuning->scale); }
