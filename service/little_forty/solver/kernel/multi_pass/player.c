#include "player.h"

#include "steps.h"

/* Each liking above POINTLESS makes progress that cannot be undone, so every game ends. */
typedef enum {
    POINTLESS,
    UNCOVERS_HOME_CARD,
    FILLS_EMPTY_PILE,
    BUILDS,
    BUILDS_TIDILY,
    GOES_HOME,
} Liking;

typedef struct {
    Move move;
    Liking liking;
    int ties;
    uint64_t random;
} Choice;

static void consider(Choice *choice, int source, int target, int count, Liking liking) {
    if (liking == POINTLESS || liking < choice->liking) return;
    choice->ties = liking == choice->liking ? choice->ties + 1 : 1;
    choice->liking = liking;
    if (!random_below(&choice->random, choice->ties))
        choice->move = (Move){(uint8_t)source, (uint8_t)target, (uint8_t)count};
}

static Liking liking_of_build(const Game *game, Card card, const Pile *target) {
    bool is_tidy = game->layout->runs_need_one_suit ? suit_of(card) == suit_of(target->top)
                                                    : target->sequence == target->height;
    return is_tidy ? BUILDS_TIDILY : BUILDS;
}

/* `under` is the pile that the cards leave behind; the waste card leaves none. */
static void consider_cards(Choice *choice, const Game *game, const Position *position, int source,
                           int count, Card head, const Pile *under) {
    if (count == 1 && fits_home(position, head)) consider(choice, source, FOUNDATION, 1, GOES_HOME);
    bool has_parent = under && builds_on(head, under->top);
    if (has_parent && !fits_home(position, under->top)) return;
    for (int index = 0; index < PILES; index++) {
        const Pile *target = pile_at(game, position->piles[index]);
        Liking liking = POINTLESS;
        if (builds_on(head, target->top))
            liking = liking_of_build(game, head, target);
        else if (!target->height && (!under || under->height))
            liking = FILLS_EMPTY_PILE;
        consider(choice, source, index, count, has_parent && liking ? UNCOVERS_HOME_CARD : liking);
    }
}

static bool choose_cards(Choice *choice, const Game *game, const Position *position) {
    choice->liking = POINTLESS;
    for (int source = 0; source < PILES; source++) {
        const Pile *head = pile_at(game, position->piles[source]);
        for (int count = 1, run = head->run; count <= run; count++) {
            const Pile *under = pile_at(game, head->below);
            consider_cards(choice, game, position, source, count, head->top, under);
            head = under;
        }
    }
    if (position->waste_size) {
        Card card = game->layout->talon[current_stop(game, position).talon_index];
        consider_cards(choice, game, position, WASTE, 1, card, NULL);
    }
    return choice->liking != POINTLESS;
}

/* -1 if memory ran out. */
static int count_wins(Game *game, int games, int haste) {
    int wins = 0;
    for (int seed = 0; seed < games; seed++) {
        Choice choice = {.random = scramble((uint64_t)seed)};
        Position position = game->start;
        do {
            if (!game_reserve(game, 1)) return -1;
            bool can_draw = position.waste_size < position.talon_size;
            bool is_hasty = can_draw && random_below(&choice.random, 100) < haste;
            if (is_hasty || !choose_cards(&choice, game, &position))
                choice.move = can_draw ? DRAW : REDEAL;
        } while (position_play(game, &position, choice.move));
        wins += !position.cards_out;
    }
    return wins;
}

Grade grade(const Layout *layout, const Scale *scale) {
    enum { GAMES = 100 };
    Budget budget = budget_of(0, SMALL_MEMORY, 0);
    Game game = {.layout = layout, .budget = &budget};
    int wins = game_reset(&game, &(Weights){0}) ? count_wins(&game, GAMES, scale->haste) : -1;
    game_free(&game);
    return wins < 0 ? UNGRADED : wins >= scale->easy ? EASY : wins >= scale->medium ? MEDIUM : HARD;
}
