#include "outline.h"

typedef struct {
    int8_t loose[CARD_LIMIT]; /* copies of each face */
    int8_t loose_of_rank[KING + 1];
    int8_t bare[KING + 2]; /* cards of each rank with nothing on them, in any arrangement */
} Census;

static Census census_of(const Game *game, const Position *outline) {
    Census census = {0};
    for (int index = 0; index < FOUNDATIONS; index++)
        for (int rank = outline->home[index] + 1; rank <= KING; rank++)
            census.loose[card_of(rank, index / 2)]++;
    for (uint64_t slots = outline->talon; slots; slots &= slots - 1)
        census.loose[game->layout->talon[lowest_bit(slots)]]--;
    for (int index = 0; index < PILES; index++) {
        const Pile *pile = pile_at(game, outline->piles[index]);
        census.bare[rank_of(pile->top)]++;
        for (; pile->height; pile = pile_at(game, pile->below)) census.loose[pile->top]--;
    }
    for (int rank = ACE; rank <= KING; rank++) {
        for (int suit = 0; suit < SUITS; suit++)
            census.loose_of_rank[rank] += census.loose[card_of(rank, suit)];
        census.bare[rank] += census.loose_of_rank[rank] - census.loose_of_rank[rank - 1];
    }
    return census;
}

/* Whether a loose card or a pile's top card can, in some arrangement, move with all that is on it. */
static bool can_lift(const Game *game, const Census *census, Card card) {
    if (!game->layout->runs_need_one_suit) return true;
    for (; !census->bare[rank_of(card)]; card -= SUITS)
        if (!census->loose[card - SUITS]) return false;
    return true;
}

static bool loosen_pile(const Game *game, Census *census, PileId *id) {
    const Pile *pile = pile_at(game, *id);
    int count = pile->run - (pile->run == pile->sequence && pile->height);
    while (count && !census->bare[rank_of(pile->top) + count]) count--;
    if (!count || !can_lift(game, census, pile->top)) return false;
    for (; count--; *id = pile_at(game, *id)->below) census->loose[pile_at(game, *id)->top]++;
    return true;
}

void loosen(const Game *game, Position *outline) {
    Census census = census_of(game, outline);
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int index = 0; index < PILES; index++)
            has_changed |= loosen_pile(game, &census, &outline->piles[index]);
    }
}

typedef struct {
    const Game *game;
    const Position *outline;
    Census census;
    int empty_pile; /* the first one, or -1 */
    Stop stops[MAX_STOPS];
    int stop_count;
    Step *next;
} Generator;

static Step loose_step(Card card, int target) {
    return (Step){.move = {LOOSE, (uint8_t)target, 1}, .loose_card = card};
}

/* A safe card counts only if it is bare in every arrangement. */
static bool find_safe_step(const Generator *generator, Step *step) {
    const Position *outline = generator->outline;
    const Census *census = &generator->census;
    for (int suit = 0; suit < SUITS; suit++) {
        Card card = card_of(outline->home[2 * suit + 1] + 1, suit);
        if (card >= CARD_LIMIT || !is_safe_home(outline, card)) continue;
        if (census->loose_of_rank[rank_of(card) - 1]) continue;
        *step = loose_step(card, FOUNDATION);
        if (census->loose[card]) return true;
        for (int index = 0; index < PILES; index++) {
            const Pile *pile = pile_at(generator->game, outline->piles[index]);
            *step = (Step){.move = {(uint8_t)index, FOUNDATION, 1}};
            if (pile->top == card && pile->height > refills(generator->game, outline)) return true;
        }
    }
    return false;
}

static void add_pile_step(Generator *generator, int source, int target, int count) {
    Move move = {(uint8_t)source, (uint8_t)target, (uint8_t)count};
    bool empties = count == pile_at(generator->game, generator->outline->piles[source])->height;
    if (empties && refills(generator->game, generator->outline)) {
        for (int index = 0; index < generator->stop_count; index++)
            *generator->next++ = (Step){.move = move, .stop = generator->stops[index]};
    } else {
        *generator->next++ = (Step){.move = move};
    }
}

static void add_pile_steps(Generator *generator, int source) {
    const Pile *pile = pile_at(generator->game, generator->outline->piles[source]);
    const Census *census = &generator->census;
    if (!pile->height || !can_lift(generator->game, census, pile->top)) return;
    int rank = rank_of(pile->top);
    if (census->bare[rank] && fits_home(generator->outline, pile->top))
        add_pile_step(generator, source, FOUNDATION, 1);
    if (census->bare[rank + pile->run]) add_pile_step(generator, source, LOOSE, pile->run);
    if (generator->empty_pile < 0) return;
    for (int count = 1; count <= pile->run && count < pile->height; count++)
        add_pile_step(generator, source, generator->empty_pile, count);
}

static void add_loose_steps(Generator *generator, Card card) {
    if (generator->census.bare[rank_of(card)] && fits_home(generator->outline, card))
        *generator->next++ = loose_step(card, FOUNDATION);
    if (generator->empty_pile >= 0 && can_lift(generator->game, &generator->census, card))
        *generator->next++ = loose_step(card, generator->empty_pile);
}

static void add_waste_steps(Generator *generator, Stop stop) {
    Card card = generator->game->layout->talon[stop.slot];
    int targets[] = {
        fits_home(generator->outline, card) ? FOUNDATION : -1,
        generator->census.bare[rank_of(card) + 1] ? LOOSE : -1,
        generator->empty_pile,
    };
    for (size_t index = 0; index < sizeof targets / sizeof *targets; index++)
        if (targets[index] >= 0)
            *generator->next++ = (Step){.move = {WASTE, (uint8_t)targets[index], 1}, .stop = stop};
}

int list_outline_steps(const Game *game, const Position *outline, Step steps[MAX_STEPS]) {
    Generator generator = {game, outline, census_of(game, outline), -1, .next = steps};
    if (find_safe_step(&generator, steps)) return 1;
    for (int index = PILES; index--;)
        if (outline->piles[index] == EMPTY_PILE) generator.empty_pile = index;
    generator.stop_count = list_stops(game, outline, SUFFICIENT_STEPS, generator.stops);
    for (int source = 0; source < PILES; source++) add_pile_steps(&generator, source);
    for (Card card = card_of(ACE, 0); card < CARD_LIMIT; card++)
        if (generator.census.loose[card]) add_loose_steps(&generator, card);
    for (int index = 0; index < generator.stop_count; index++)
        if (generator.stops[index].waste_size) add_waste_steps(&generator, generator.stops[index]);
    return (int)(generator.next - steps);
}
