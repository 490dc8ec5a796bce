#include "plan.h"

#include <stdlib.h>
#include <string.h>

#include "../common/guesses.h"
#include "reveal.h"

enum {
    QUICK_POSITIONS = 5000, /* for choosing the moves and winning the first guess together */
    MAX_GUESSES = 200,
    ENOUGH_WINS = 6, /* a vote ends once so many guesses have been won */
};

/* Each candidate after the first comes from a guess that is won. */
typedef struct {
    Line candidates[ENOUGH_WINS + 1];
    int wins[ENOUGH_WINS + 1], candidate_count;
    int won_guesses[ENOUGH_WINS], won_count;
} Vote;

static Verdict search(const void *strategy, const Layout *layout, bool shortens, Budget *budget,
                      Line *line) {
    Strategy chosen = *(const Strategy *)strategy;
    if (!shortens) chosen.beam_width = 0;
    return solve(layout, &chosen, budget, line);
}

static bool lines_match(const Line *one, const Line *other) {
    return one->length == other->length &&
           !memcmp(one->moves, other->moves, (size_t)one->length * sizeof(Move));
}

/* Solves a guess that no candidate wins. A new start is tried on the guesses that were won. */
static bool nominate(Vote *vote, const Guesses *guesses, int number) {
    Line *start = &vote->candidates[vote->candidate_count];
    if (!guess_start_of_win(guesses, number, start)) return false;
    int index = 0;
    while (!lines_match(&vote->candidates[index], start)) index++;
    if (index == vote->candidate_count) {
        vote->candidate_count++;
        for (int won = 0; won < vote->won_count; won++)
            vote->wins[index] += guess_is_won_after(guesses, vote->won_guesses[won], start);
    }
    vote->wins[index]++;
    return true;
}

static void count_guess(Vote *vote, const Guesses *guesses, int number) {
    bool is_won = false;
    for (int index = 0; index < vote->candidate_count; index++) {
        bool wins = guess_is_won_after(guesses, number, &vote->candidates[index]);
        vote->wins[index] += wins;
        is_won |= wins;
    }
    if (is_won || nominate(vote, guesses, number)) vote->won_guesses[vote->won_count++] = number;
}

/* `line` is the first candidate, unless it is empty, and becomes the one that wins most guesses. */
static bool hold_vote(const Guesses *guesses, Line *line) {
    Vote *vote = calloc(1, sizeof *vote);
    if (!vote) return false;
    if (line->length) vote->candidates[vote->candidate_count++] = *line;
    for (int number = 1; number <= MAX_GUESSES && vote->won_count < ENOUGH_WINS; number++)
        if (budget_allows(guesses->budget, UINT64_MAX)) count_guess(vote, guesses, number);
    int best = 0;
    for (int index = 1; index < vote->candidate_count; index++)
        if (vote->wins[index] > vote->wins[best]) best = index;
    *line = vote->candidates[best];
    bool is_won = vote->won_count > 0;
    free(vote);
    return is_won;
}

bool plan(const Layout *layout, const Strategy *strategy, const Weights *planning, Budget *budget,
          Line *line) {
    Guesses guesses = {layout, DRAW_SIZE, search, strategy, budget};
    Layout first = guess_numbered(&guesses, 0);
    Budget quick = budget_part(budget, QUICK_POSITIONS);
    bool is_won = choose_reveal(&first, planning, &strategy->finding, &quick, line);
    budget_charge(budget, &quick);
    if (is_won || hold_vote(&guesses, line)) return true;
    line->length = 0;
    return false;
}
