#include "solve.h"

#include <stdlib.h>

#include "beam.h"
#include "order.h"

enum {
    FIRST_ATTEMPT_POSITIONS = 5000,
    ATTEMPT_POSITIONS = 10000,
    JITTER_PERCENT = 50,
    CROWDING_LEVELS = 4, /* each twice the last: some wins lie beyond a great many shuttles */
    ATTEMPTS_PER_FULL_REACH = 3, /* the others make only a few draws for any one card */
};

typedef struct {
    const Strategy *strategy;
    Budget *budget;
    Line *line;
    Search attempt, proof;
    bool can_prove;
} Solver;

static Weights jittered(Weights weights, uint64_t seed) {
    for (int index = 0; index < WEIGHT_COUNT; index++) {
        int percent = 100 - JITTER_PERCENT + random_below(&seed, 2 * JITTER_PERCENT + 1);
        weights.of[index] = weights.of[index] * percent / 100;
    }
    return weights;
}

/* Costs are heavy-tailed, so most attempts are short: 1, 1, 2, 1, 1, 2, 4, ... (Luby's series). */
static uint64_t attempt_length(uint64_t attempt) {
    uint64_t length = 1;
    while (2 * length - 1 < attempt) length *= 2;
    return 2 * length - 1 == attempt ? length : attempt_length(attempt - length + 1);
}

static Outcome try_to_win(Solver *solver, const Weights *weights, Selection selection,
                          uint64_t positions) {
    if (!search_reset(&solver->attempt, weights, selection)) return ABANDONED;
    return search_best_first(&solver->attempt, solver->budget->positions + positions, solver->line);
}

static void stop_proving(Solver *solver) {
    search_free(&solver->proof);
    solver->can_prove = false;
}

/* Resumes the exhaustive search: of borrowing outlines, then outlines, then real positions. Each is
 * larger and more exact than the last, and is begun when that one is won, which settles nothing. */
static Verdict prove(Solver *solver, uint64_t positions) {
    const Strategy *strategy = solver->strategy;
    Search *proof = &solver->proof;
    uint64_t until = solver->budget->positions + positions;
    Outcome outcome = search_best_first(proof, until, solver->line);
    while (outcome == WON_IN_OUTLINE) {
        bool is_reset = proof->selection == BORROWING_STEPS
                            ? search_reset(proof, &strategy->finding, OUTLINE_STEPS)
                            : search_reset(proof, &strategy->persisting, SUFFICIENT_STEPS);
        outcome = is_reset ? search_best_first(proof, until, solver->line) : ABANDONED;
    }
    if (outcome == ABANDONED) stop_proving(solver);
    return verdict_of(outcome);
}

/* The proof's positions for each 100 of the attempts'. A winnable position is soon won with
 * borrowing, so while that search goes on, a proof is by far the likelier end. */
static uint64_t proof_percent(Selection selection) {
    return selection == BORROWING_STEPS ? 200 : selection == OUTLINE_STEPS ? 100 : 25;
}

static Verdict decide(Solver *solver) {
    const Strategy *strategy = solver->strategy;
    if (try_to_win(solver, &strategy->finding, PROMISING_STEPS, FIRST_ATTEMPT_POSITIONS) == WON)
        return WINNABLE;
    solver->can_prove = search_reset(&solver->proof, &strategy->finding, BORROWING_STEPS);
    Verdict verdict = solver->can_prove ? prove(solver, FIRST_ATTEMPT_POSITIONS) : UNKNOWN;

    for (uint64_t attempt = 1; !verdict && budget_allows(solver->budget, UINT64_MAX); attempt++) {
        Weights weights = jittered(strategy->persisting, scramble(attempt));
        weights.of[WEIGHT_crowding] *= 1 << attempt % CROWDING_LEVELS;
        bool reaches_all = attempt % ATTEMPTS_PER_FULL_REACH == 0;
        if (reaches_all) weights.of[WEIGHT_reach] = MAX_STOPS * REACH_UNIT;
        uint64_t positions = ATTEMPT_POSITIONS * attempt_length(attempt);
        /* Where runs move in any suits, a won outline can nearly always be played out. */
        bool outlines = !solver->attempt.game.layout->runs_need_one_suit && !reaches_all;
        Selection selection = outlines ? OUTLINE_STEPS : PROMISING_STEPS;
        Outcome outcome = try_to_win(solver, &weights, selection, positions);
        if (outcome == WON || (outlines && outcome == EXHAUSTED)) return verdict_of(outcome);
        /* With the promising steps exhausted, only the proof can still decide. */
        bool is_hopeless = outcome == EXHAUSTED && reaches_all;
        if (!solver->can_prove) {
            if (is_hopeless || (outcome == ABANDONED && positions == ATTEMPT_POSITIONS)) break;
        } else if (outcome == ABANDONED) {
            stop_proving(solver); /* the attempts need its memory */
        } else {
            positions = positions * proof_percent(solver->proof.selection) / 100;
            verdict = prove(solver, is_hopeless ? solver->budget->max_positions : positions);
        }
    }
    return verdict;
}

static void improve(Solver *solver) {
    Game *game = &solver->attempt.game;
    Line *line = solver->line;
    size_t width = solver->strategy->beam_width;
    /* Only the beam evaluates, and no weights are the cheapest to keep up. */
    if (!game_reset(game, width ? &solver->strategy->shortening : &(Weights){0})) return;
    line_tidy(line, game);
    if (width && beam_shorten(game, width, line)) line_tidy(line, game);
    /* A new order can make a move needless. */
    for (int length = 0; width && length != line->length; line_tidy(line, game)) {
        length = line->length;
        order_naturally(line, length, game);
    }
    order_ending(line, game);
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
    solver->attempt.game = solver->proof.game = (Game){.layout = layout, .budget = budget};
    Verdict verdict = decide(solver);
    search_free(&solver->proof);
    table_free(&solver->attempt.table, budget); /* the beam needs its memory */
    if (verdict == WINNABLE) improve(solver);
    search_free(&solver->attempt);
    free(solver);
    return verdict;
}
