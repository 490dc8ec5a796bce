#include "outline.h"

typedef struct {
    int8_t loose[CARD_LIMIT]; /* copies of each face */
    int8_t loose_of_rank[KING + 2];
    /* By rank: whether some arrangement has a bare card of that rank, or an empty pile. */
    bool has_room[KING + 2];
} Census;

static Census census_of(const Game *game, const Position *outline) {
    Census census = {0};
    for (int index = 0; index < FOUNDATIONS; index++)
        for (int rank = outline->home[index] + 1; rank <= KING; rank++)
            census.loose[card_of(rank, index / 2)]++;
    for (uint64_t slots = outline->talon; slots; slots &= slots - 1)
        census.loose[game->layout->talon[lowest_bit(slots)]]--;
    int surplus[KING + 2] = {0}; /* parents less the loose cards that need one; empty piles at 0 */
    for (int index = 0; index < PILES; index++) {
        const Pile *pile = pile_at(game, outline->piles[index]);
        surplus[rank_of(pile->top)]++;
        for (; pile->height; pile = pile_at(game, pile->below)) census.loose[pile->top]--;
    }
    for (Card card = card_of(ACE, 0); card < CARD_LIMIT; card++)
        census.loose_of_rank[rank_of(card)] += census.loose[card];
    int spare_piles = surplus[0];
    for (int rank = ACE; rank <= KING + 1; rank++) {
        surplus[rank] += census.loose_of_rank[rank] - census.loose_of_rank[rank - 1];
        if (surplus[rank] < 0) spare_piles += surplus[rank];
    }
    for (int rank = ACE; rank <= KING + 1; rank++)
        census.has_room[rank] = surplus[rank] > 0 || spare_piles > 0;
    return census;
}

/* Whether a loose or top card can, in some arrangement, move with all that is on it. */
static bool can_lift(const Game *game, const Census *census, Card card) {
    if (!game->layout->runs_need_one_suit) return true;
    for (; !census->has_room[rank_of(card)]; card -= SUITS)
        if (!census->loose[card - SUITS]) return false;
    return true;
}

/* How many cards at the top of a pile might move to a place from which they could return. */
static int shuttling_cards(const Game *game, const Position *outline, const Census *census,
                           const Pile *pile) {
    if (pile->run == pile->height && !refills(game, outline)) return pile->height;
    int count = pile->run - (pile->run == pile->sequence);
    while (count && !census->has_room[rank_of(pile->top) + count]) count--;
    return count && can_lift(game, census, pile->top) ? count : 0;
}

void loosen(const Game *game, Position *outline) {
    for (bool has_changed = true; has_changed;) {
        Census census = census_of(game, outline);
        has_changed = false;
        for (PileId *id = outline->piles; id < outline->piles + PILES; id++) {
            if (*id == EMPTY_PILE) continue;
            int count = shuttling_cards(game, outline, &census, pile_at(game, *id));
            *id = pile_without(game, *id, count);
            has_changed |= count > 0;
        }
    }
}

typedef struct {
    const Game *game;
    const Position *outline;
    Census census;
    Stop stops[MAX_STOPS];
    int stop_count;
    Step *next;
} Generator;

static Step loose_card_home(Card card) {
    return (Step){.move = {LOOSE, FOUNDATION, 1}, .loose_card = card};
}

/* A safe card counts only if it is bare in every arrangement. */
static bool find_safe_step(const Generator *generator, Step *step) {
    const Position *outline = generator->outline;
    const Census *census = &generator->census;
    for (int suit = 0; suit < SUITS; suit++) {
        Card card = card_of(outline->home[2 * suit + 1] + 1, suit);
        if (card >= CARD_LIMIT || !is_safe_home(outline, card)) continue;
        if (census->loose_of_rank[rank_of(card) - 1]) continue;
        *step = loose_card_home(card);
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

static bool can_go_home(const Generator *generator, Card card) {
    return generator->census.has_room[rank_of(card)] && fits_home(generator->outline, card);
}

static void add_pile_steps(Generator *generator, int source) {
    const Pile *pile = pile_at(generator->game, generator->outline->piles[source]);
    if (!pile->height) return;
    if (can_go_home(generator, pile->top)) add_pile_step(generator, source, FOUNDATION, 1);
    if (generator->census.has_room[rank_of(pile->top) + pile->run] &&
        can_lift(generator->game, &generator->census, pile->top))
        add_pile_step(generator, source, LOOSE, pile->run);
}

static void add_waste_steps(Generator *generator, Stop stop) {
    Card card = generator->game->layout->talon[stop.slot];
    if (fits_home(generator->outline, card))
        *generator->next++ = (Step){.move = {WASTE, FOUNDATION, 1}, .stop = stop};
    if (generator->census.has_room[rank_of(card) + 1])
        *generator->next++ = (Step){.move = {WASTE, LOOSE, 1}, .stop = stop};
}

int list_outline_steps(const Game *game, const Position *outline, Step steps[MAX_STEPS]) {
    Generator generator = {game, outline, census_of(game, outline), .next = steps};
    if (find_safe_step(&generator, steps)) return 1;
    generator.stop_count = list_stops(game, outline, OUTLINE_STEPS, generator.stops);
    for (int source = 0; source < PILES; source++) add_pile_steps(&generator, source);
    for (Card card = card_of(ACE, 0); card < CARD_LIMIT; card++)
        if (generator.census.loose[card] && can_go_home(&generator, card))
            *generator.next++ = loose_card_home(card);
    for (int index = 0; index < generator.stop_count; index++)
        if (generator.stops[index].waste_size) add_waste_steps(&generator, generator.stops[index]);
    return (int)(generator.next - steps);
}
