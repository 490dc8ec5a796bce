#include "solve.h"

#include <stdlib.h>

#include "search.h"

enum { ATTEMPT_POSITIONS = 10000, JITTER_PERCENT = 40 };

typedef struct {
    const Strategy *strategy;
    Budget *budget;
    Line *line;
    Search guess, proof;
} Solver;

static Weights jittered(Weights weights, uint64_t seed) {
    for (int index = 0; index < WEIGHT_COUNT; index++) {
        int percent = 100 - JITTER_PERCENT + random_below(&seed, 2 * JITTER_PERCENT + 1);
        weights.of[index] = weights.of[index] * percent / 100;
    }
    weights.of[WEIGHT_reach] = MAX_STOPS * REACH_UNIT;
    return weights;
}

static Verdict decide(Solver *solver) {
    Budget *budget = solver->budget;
    const Weights *weights = &solver->strategy->finding;
    bool can_prove = search_reset(&solver->proof, weights);
    for (uint64_t attempt = 0; budget_allows(budget, UINT64_MAX); attempt++) {
        Weights varied = attempt ? jittered(*weights, scramble(attempt)) : *weights;
        if (!search_reset(&solver->guess, &varied)) return UNKNOWN;
        Outcome outcome = search_best_first(&solver->guess, PROMISING_STEPS,
                                            budget->positions + ATTEMPT_POSITIONS, solver->line);
        if (outcome == WON) return WINNABLE;
        if (!can_prove && outcome != PAUSED) return UNKNOWN;
        if (!can_prove) continue;
        uint64_t until = outcome == EXHAUSTED && attempt ? UINT64_MAX : budget->positions + ATTEMPT_POSITIONS;
        outcome = search_best_first(&solver->proof, SUFFICIENT_STEPS, until, solver->line);
        if (outcome == WON) return WINNABLE;
        if (outcome == EXHAUSTED) return UNWINNABLE;
        can_prove = outcome == PAUSED;
    }
    return UNKNOWN;
}

static void improve(Solver *solver) {
    Search *search = &solver->guess;
    size_t width = solver->strategy->beam_width;
    if (!search_reset(search, &solver->strategy->shortening)) return;
    line_tidy(solver->line, &search->game);
    if (width && search_beam(search, width, solver->line->length, solver->line))
        line_tidy(solver->line, &search->game);
}

Verdict solve(const Layout *layout, const Strategy *strategy, Budget *budget, Line *line) {
    line->length = 0;
    int cards_home = 0;
    for (int index = 0; index < FOUNDATIONS; index++) cards_home += layout->home[index];
    if (cards_home == CARDS) return WINNABLE;

    Solver *solver = calloc(1, sizeof *solver);
    if (!solver) return UNKNOWN;
    solver->strategy = strategy;
    solver->budget = budget;
    solver->line = line;
    solver->guess.game = solver->proof.game = (Game){.layout = layout, .budget = budget};
    Verdict verdict = decide(solver);
    search_free(&solver->proof);
    if (verdict == WINNABLE) improve(solver);
    search_free(&solver->guess);
    free(solver);
    return verdict;
}
