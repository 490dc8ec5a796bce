#include "solve.h"

#include "../common/tidy.h"
#include "outline.h"

enum {
    FIRST_POSITIONS = 4000,
    LATER_POSITIONS = 16000, /* a later beam gets these, and one of so many parts of all spent */
    BEAM_PARTS = 5,
    PROOF_PARTS = 16,
    OUTLINE_STOCK = 20, /* with more cards to draw, even outlines are too many */
    ENDING_LAYERS = 8, /* the ending gets as many positions as so many layers */
    QUOTA_PER_WIDTH = 15,
    MOVE_COST = 4,
    CROWDING_COST = 3,
    SHORTENING_SWEEPS = 3,
    SHORTENING_COST = 60,
    SHORTENING_QUOTA_PER_WIDTH = 5,
};

static uint64_t least(uint64_t one, uint64_t other) { return one < other ? one : other; }

static uint64_t positions_left(const Budget *budget) { return budget->max_positions - budget->positions; }

/* A sweep that generates about so many positions, or fewer if its layers would not fit in memory. */
static Policy beam_policy(const Sweep *sweep, uint64_t positions) {
    uint64_t most = sweep->budget->max_bytes / (4 * sizeof(Item));
    uint64_t layer = positions / (sweep->deal->start.stock_size + ENDING_LAYERS) + 1;
    uint32_t quota = (uint32_t)least(layer, most), final_quota = (uint32_t)least(layer * ENDING_LAYERS, most);
    return (Policy){BY_TERMS, quota, final_quota, quota / QUOTA_PER_WIDTH + 1, MOVE_COST, CROWDING_COST, 0};
}

static bool trace_win(const Sweep *sweep, Line *line) {
    return layer_trace(&sweep->layer, sweep->deal, best_item(sweep)->trail, line);
}

/* Ever wider beams take turns with ever larger attempts at a proof. A wider beam alone soon stops
 * gaining, so each after the second also has an evaluation of its own. */
static Verdict decide(Sweep *sweep, Line *line) {
    Budget *budget = sweep->budget;
    uint64_t proof_quota = 0, outlines_at = 0;
    /* In suit a card has few parents to move between, so outlines are hardly fewer than positions. */
    bool tries_outlines = !sweep->deal->builds_in_suit && sweep->deal->start.stock_size <= OUTLINE_STOCK;
    for (uint64_t round = 0; budget_allows(budget, UINT64_MAX); round++) {
        uint64_t spent = budget->positions;
        uint64_t positions = round ? LATER_POSITIONS + spent / BEAM_PARTS : FIRST_POSITIONS;
        Policy policy = beam_policy(sweep, least(positions, positions_left(budget)));
        policy.seed = round > 1 ? round : 0;
        SweepOutcome outcome = sweep_run(sweep, policy);
        if (outcome == SWEEP_WON && trace_win(sweep, line)) return WINNABLE;
        if (budget->positions == spent) break; /* there is no memory for even one position */

        /* If the beam left out no position, no other beam can win, and a proof gets all the rest. */
        bool is_last = outcome == SWEEP_EXHAUSTED;
        uint64_t quota = is_last ? UINT32_MAX : budget->positions / PROOF_PARTS;
        if (quota > 3 * proof_quota) {
            outcome = sweep_run(sweep, proof_policy((uint32_t)quota));
            if (outcome == SWEEP_EXHAUSTED) return UNWINNABLE;
            if (outcome == SWEEP_WON && trace_win(sweep, line)) return WINNABLE;
            proof_quota = outcome == SWEEP_STOPPED ? UINT32_MAX : quota;
        }
        if (is_last) break;

        if (tries_outlines && budget->positions > outlines_at) {
            sweep_free(sweep);
            Verdict verdict = search_outlines(sweep->deal, budget, 3 * budget->positions);
            if (verdict == UNWINNABLE) return UNWINNABLE;
            tries_outlines = verdict == UNKNOWN;
            outlines_at = 3 * budget->positions / 2;
        }
    }
    return UNKNOWN;
}

int beam_cards_home(const Deal *deal, const Guide *guide, Budget *budget) {
    Sweep sweep = {.deal = deal, .guide = guide, .budget = budget};
    SweepOutcome outcome = sweep_run(&sweep, beam_policy(&sweep, budget->max_positions / 2));
    int cards = outcome == SWEEP_WON ? CARDS : sweep.layer.count ? cards_home(&best_item(&sweep)->state) : 0;
    sweep_free(&sweep);
    return cards;
}

typedef struct {
    const Deal *deal;
    State state;
} Replay;

static void restart(void *context) {
    Replay *replay = context;
    replay->state = replay->deal->start;
}

static bool advance(void *context, Move move) {
    Replay *replay = context;
    return state_play(replay->deal, &replay->state, move);
}

static bool wins(void *context, const Line *line, int first) {
    Replay replay = *(Replay *)context;
    for (const Move *move = line->moves + first; move < line->moves + line->length; move++)
        if (move->count && !advance(&replay, *move)) return false;
    return state_is_won(&replay.state);
}

/* Returns how many moves are to a pile. Every win has the same number of all others. */
static int tidy_win(const Deal *deal, Line *line) {
    tidy(line, &(Referee){&(Replay){.deal = deal}, restart, advance, wins});
    int moves = 0;
    for (int index = 0; index < line->length; index++) moves += line->moves[index].target < PILES;
    return moves;
}

/* Beams in which moves cost more: still more after one that wins, and less after one that fails. */
static void shorten(Sweep *sweep, uint64_t positions, Line *line) {
    int fewest = tidy_win(sweep->deal, line), move_cost = SHORTENING_COST;
    positions = least(positions, positions_left(sweep->budget)) / SHORTENING_SWEEPS;
    for (int round = 0; round < SHORTENING_SWEEPS && positions && fewest; round++) {
        Policy policy = beam_policy(sweep, positions);
        policy.width = policy.quota / SHORTENING_QUOTA_PER_WIDTH + 1;
        policy.move_cost = move_cost;
        Line other;
        bool has_won = sweep_run(sweep, policy) == SWEEP_WON && trace_win(sweep, &other);
        int moves = has_won ? tidy_win(sweep->deal, &other) : fewest;
        if (moves < fewest) {
            fewest = moves;
            *line = other;
        }
        move_cost = has_won ? move_cost * 2 : move_cost * 2 / 5;
    }
}

Verdict solve_one_pass(const Deal *deal, const Guide *guide, uint64_t shortening,
                       Budget *budget, Line *line) {
    line->length = 0;
    if (state_is_won(&deal->start)) return WINNABLE;
    Sweep sweep = {.deal = deal, .guide = guide, .budget = budget};
    Verdict verdict = decide(&sweep, line);
    if (verdict == WINNABLE)
        shorten(&sweep, shortening, line);
    else
        line->length = 0;
    sweep_free(&sweep);
    return verdict;
}
