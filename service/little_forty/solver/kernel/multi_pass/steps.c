#include "steps.h"

typedef unsigned TargetSet; /* a bit for each pile, and one for FOUNDATION */

typedef struct {
    const Game *game;
    const Position *position;
    Selection selection;
    TargetSet topped_by[KING + 2]; /* by rank; the empty piles are under rank 0 */
    Stop stops[MAX_STOPS];
    int stop_count;
    Step *next;
} Generator;

int list_stops(const Game *game, const Position *position, Selection selection,
               Stop stops[MAX_STOPS]) {
    int size = 0, count = 0;
    uint8_t indexes[MAX_TALON];
    for (uint64_t left = position->talon; left; left &= left - 1)
        indexes[size++] = (uint8_t)lowest_bit(left);
    if (!size) return 0;

    int reach =
        selection == PROMISING_STEPS ? game->weights.of[WEIGHT_reach] / REACH_UNIT : MAX_STOPS;
    int waste_size = position->waste_size, redeals = position->redeals;
    bool seen[MAX_TALON + 1] = {0};
    for (int turns = 0;; turns++) {
        /* A stop that comes round again is the same but for a redeal less. */
        if (selection == EVERY_STEP || !seen[waste_size])
            stops[count++] = (Stop){(uint8_t)turns, (uint8_t)waste_size, (uint8_t)redeals,
                                    indexes[taken_index(game, waste_size, size)]};
        seen[waste_size] = true;
        if (turns >= reach) return count;
        if (waste_size < size) {
            waste_size = waste_after_draw(waste_size, size);
        } else if (redeals && redeals == position->redeals) {
            waste_size = 0;
            redeals--;
        } else {
            return count;
        }
    }
}

bool is_safe_home(const Position *position, Card card) {
    int rank = rank_of(card);
    return position->home[2 * suit_of(card) + 1] == rank - 1 &&
           lowest_foundation(position) >= rank - 2;
}

int find_safe_pile(const Game *game, const Position *position) {
    for (int index = 0; index < PILES; index++) {
        const Pile *pile = pile_at(game, position->piles[index]);
        if (pile->height > refills(game, position) && is_safe_home(position, pile->top))
            return index;
    }
    return -1;
}

static TargetSet empty_targets(const Generator *generator) {
    TargetSet empty = generator->topped_by[0];
    return generator->selection == EVERY_STEP ? empty : empty & (0u - empty);
}

static TargetSet home_target(const Generator *generator, Card card) {
    return (TargetSet)fits_home(generator->position, card) << FOUNDATION;
}

static void add_steps(Generator *generator, int source, TargetSet targets, int count, Stop stop) {
    for (; targets; targets &= targets - 1) {
        Move move = {(uint8_t)source, (uint8_t)lowest_bit(targets), (uint8_t)count};
        *generator->next++ = (Step){.move = move, .stop = stop};
    }
}

/* Splitting a run seldom helps, unless the card that it uncovers can go home. */
static bool is_idle_split(const Generator *generator, const Pile *pile, int count, Card uncovered) {
    return generator->selection == PROMISING_STEPS && count < pile->run &&
           !fits_home(generator->position, uncovered);
}

static void add_pile_steps(Generator *generator, int source) {
    const Game *game = generator->game;
    const Pile *pile = pile_at(game, generator->position->piles[source]), *head = pile;
    for (int count = 1; count <= pile->run; count++, head = pile_at(game, head->below)) {
        bool empties = count == pile->height;
        TargetSet targets = generator->topped_by[rank_of(head->top) + 1];
        if (!empties || generator->selection == EVERY_STEP) targets |= empty_targets(generator);
        if (targets && is_idle_split(generator, pile, count, pile_at(game, head->below)->top))
            targets = 0;
        if (count == 1) targets |= home_target(generator, head->top);
        if (!targets) continue;
        if (empties && refills(game, generator->position)) {
            for (int index = 0; index < generator->stop_count; index++)
                add_steps(generator, source, targets, count, generator->stops[index]);
        } else {
            add_steps(generator, source, targets, count, (Stop){0});
        }
    }
}

static void add_waste_steps(Generator *generator) {
    for (int index = 0; index < generator->stop_count; index++) {
        Stop stop = generator->stops[index];
        if (!stop.waste_size) continue;
        Card card = generator->game->layout->talon[stop.talon_index];
        TargetSet targets = home_target(generator, card);
        if (generator->selection != PROMISING_STEPS || !is_safe_home(generator->position, card))
            targets |= generator->topped_by[rank_of(card) + 1] | empty_targets(generator);
        add_steps(generator, WASTE, targets, 1, stop);
    }
}

int list_steps(const Game *game, const Position *position, Selection selection,
               Step steps[MAX_STEPS]) {
    int safe_pile = selection == EVERY_STEP ? -1 : find_safe_pile(game, position);
    if (safe_pile >= 0) {
        steps[0] = (Step){.move = {(uint8_t)safe_pile, FOUNDATION, 1}};
        return 1;
    }
    Generator generator = {game, position, selection, .next = steps};
    for (int index = 0; index < PILES; index++)
        generator.topped_by[rank_of(pile_at(game, position->piles[index])->top)] |= 1u << index;
    generator.stop_count = list_stops(game, position, selection, generator.stops);
    for (int source = 0; source < PILES; source++) add_pile_steps(&generator, source);
    add_waste_steps(&generator);
    return (int)(generator.next - steps);
}

int drop_returns(Step *steps, int count, Move last) {
    if (last.source >= PILES || last.target >= PILES) return count;
    int kept = 0;
    for (int index = 0; index < count; index++)
        if (!is_return(last, steps[index].move)) steps[kept++] = steps[index];
    return kept;
}
