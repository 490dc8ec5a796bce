#include "binding.h"
#include "one_pass/plan.h"
#include "one_pass/solve.h"

/* The caller writes the game's network here. */
static Network network;

/* By whether piles build in suit. */
static struct {
    FairPlayer player;
    int medium_wins;
} TUNINGS[] = ONE_PASS_TUNINGS, *tuning;

static Deal deal;
static uint64_t shortening;

EXPORT(network) Network *network_address(void) { return &network; }

EXPORT(one_pass_load)
bool one_pass_load(size_t size, size_t effort, int pile_count, bool builds_in_suit) {
    shortening = SHORTENING_POSITIONS * effort / 100;
    tuning = &TUNINGS[builds_in_suit];
    tuning->player.pile_count = pile_count;
    tuning->player.builds_in_suit = builds_in_suit;
    return load_layout(size, MAX_ONE_PASS_TALON) &&
           !deal_decode(&deal, &layout, pile_count, builds_in_suit);
}

EXPORT(one_pass_solve) Verdict one_pass_solve(bool shortens, uint32_t positions, double seconds) {
    Budget budget = budget_for(positions, seconds);
    return solve_one_pass(&deal, &tuning->player.guide, shortens ? shortening : 0, &budget, &line);
}

EXPORT(one_pass_plan) bool one_pass_plan(uint32_t positions, double seconds) {
    Budget budget = budget_for(positions, seconds);
    return plan_one_pass(&layout, &tuning->player, &budget, &line);
}

EXPORT(one_pass_grade) Grade one_pass_grade(double seconds) {
    Budget budget = budget_of(UINT64_MAX, SMALL_MEMORY, seconds);
    return grade_one_pass(&layout, &tuning->player, tuning->medium_wins, &budget);
}
