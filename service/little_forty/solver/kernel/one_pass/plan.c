#include "plan.h"

#include <math.h>

#include "../common/guesses.h"
#include "player.h"
#include "solve.h"

enum {
    GUESSES = 8, /* they choose no moves here, and only tell `likely` from `unknown` */
    ENDING_POSITIONS = 20000, /* far below a hint's budget, so that hints win an easy deal's ending */
    HASTY_PLAYERS = 10,
    LEAST_HASTY_QUOTA = 20,
    HASTY_QUOTA_STEP = 10,
};

/* The binding has checked the first layout, and moves keep it one of this game. */
static Deal deal_of(const Layout *layout, const FairPlayer *player) {
    Deal deal;
    deal_decode(&deal, layout, player->pile_count, player->builds_in_suit);
    return deal;
}

static Verdict search(const void *solver, const Layout *layout, bool shortens, Budget *budget,
                      Line *line) {
    (void)shortens;
    const FairPlayer *player = solver;
    Deal deal = deal_of(layout, player);
    return solve_one_pass(&deal, &player->guide, 0, budget, line);
}

static bool choose(const Layout *layout, const FairPlayer *player, Budget *budget, Line *line) {
    Deal deal = deal_of(layout, player);
    Budget unlimited = budget_of(UINT64_MAX, SMALL_MEMORY, INFINITY);
    bool has_chosen = choose_moves(&deal, &player->guide, player->quota, &unlimited, line);
    budget_charge(budget, &unlimited);
    if (!has_chosen) line->length = 0;
    return has_chosen;
}

bool plan_one_pass(const Layout *layout, const FairPlayer *player, Budget *budget, Line *line) {
    if (!choose(layout, player, budget, line)) return false;
    Guesses guesses = {layout, 1, search, player, budget};
    for (int number = 1; number <= GUESSES && budget_allows(budget, UINT64_MAX); number++)
        if (guess_is_won_after(&guesses, number, line)) return true;
    return false;
}

static bool fair_hints_win(Layout layout, const FairPlayer *player, Budget *budget) {
    Line line;
    while (layout_stock_size(&layout)) {
        if (budget->stopped || !choose(&layout, player, budget, &line)) return false;
        for (int index = 0; index < line.length; index++) layout_play(&layout, line.moves[index], 1);
    }
    Budget ending = budget_part(budget, ENDING_POSITIONS);
    Verdict verdict = search(player, &layout, false, &ending, &line);
    budget_charge(budget, &ending);
    return verdict == WINNABLE;
}

Grade grade_one_pass(const Layout *layout, const FairPlayer *player, int medium_wins,
                     Budget *budget) {
    if (fair_hints_win(*layout, player, budget)) return EASY;
    Deal deal = deal_of(layout, player);
    Episode episode;
    int wins = 0;
    for (int index = 0; index < HASTY_PLAYERS && wins < medium_wins; index++) {
        uint32_t quota = (uint32_t)(LEAST_HASTY_QUOTA + index * HASTY_QUOTA_STEP);
        if (!play_episode(&deal, &player->guide, quota, budget, &episode)) return UNGRADED;
        wins += episode.cards_home == CARDS;
    }
    return budget->stopped ? UNGRADED : wins == medium_wins ? MEDIUM : HARD;
}
