/* How a borrowing outline matches the real moves that docs/proofs.md does not cover:
 * - A card that can be borrowed counts as loose when a run is lifted.
 * - A loose card that goes home changes nothing, since the outline has it home already.
 * - The outline's foundations are at least as high as the real ones. So when any other card goes
 *   home, either one of them takes it too, or its twin has taken its place and can be borrowed. */
#include "outline.h"

#include "census.h"

/* Whether a loose or top card can, in some arrangement, move with all that is on it. */
static bool can_lift(const Game *game, const Census *census, Card card) {
    if (!game->layout->runs_need_one_suit) return true;
    for (; !census->has_room[rank_of(card)]; card -= SUITS)
        if (!census->loose[card - SUITS] && !(census->borrowable & face_bit(card - SUITS)))
            return false;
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

static void send_loose_cards_home(Position *outline, Census *census) {
    for (int suit = 0; suit < SUITS; suit++) {
        for (int index = 2 * suit; index < 2 * suit + 2; index++) {
            Card card = card_of(outline->home[index] + 1, suit);
            for (; card < CARD_LIMIT && census->loose[card]; card += SUITS) {
                send_home(outline, card);
                census_add(census, card, -1);
            }
        }
    }
}

bool loosen(const Game *game, Position *outline, Selection selection) {
    Census census = census_of(game, outline, selection == BORROWING_STEPS);
    for (bool has_changed = true; has_changed;) {
        if (census.may_borrow) send_loose_cards_home(outline, &census);
        census_find_room(&census, game, outline);
        has_changed = false;
        for (PileId *id = outline->piles; id < outline->piles + PILES; id++) {
            if (*id == EMPTY_PILE) continue;
            int count = shuttling_cards(game, outline, &census, pile_at(game, *id));
            while (count--) {
                census_add(&census, pile_at(game, *id)->top, 1);
                *id = pile_at(game, *id)->below;
                has_changed = true;
            }
        }
    }
    return census.is_possible;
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

/* If its twin can be borrowed, a card can go home in the twin's place. One of the two is then
 * loose, although there may have been no room to move it. */
static bool can_replace_twin(const Generator *generator, Card card) {
    return generator->census.borrowable & face_bit(card);
}

static void add_pile_steps(Generator *generator, int source) {
    const Pile *pile = pile_at(generator->game, generator->outline->piles[source]);
    if (!pile->height) return;
    if (can_go_home(generator, pile->top))
        add_pile_step(generator, source, FOUNDATION, 1);
    else if (can_replace_twin(generator, pile->top) &&
             generator->census.has_room[rank_of(pile->top)])
        add_pile_step(generator, source, LOOSE, 1);
    if (generator->census.has_room[rank_of(pile->top) + pile->run] &&
        can_lift(generator->game, &generator->census, pile->top))
        add_pile_step(generator, source, LOOSE, pile->run);
}

static void add_waste_steps(Generator *generator, Stop stop) {
    const Census *census = &generator->census;
    Card card = generator->game->layout->talon[stop.talon_index];
    if (fits_home(generator->outline, card))
        *generator->next++ = (Step){.move = {WASTE, FOUNDATION, 1}, .stop = stop};
    if (census->has_room[rank_of(card) + 1] || can_replace_twin(generator, card))
        *generator->next++ = (Step){.move = {WASTE, LOOSE, 1}, .stop = stop};
}

/* For a borrowing outline in a plain last pass, which forgets which drawn cards are played. A draw
 * is a step. Another step makes all the drawn cards loose at once: it matches the real move that
 * plays the last of them, and only after it can an older waste card move. */
static void add_last_pass_steps(Generator *generator) {
    const Position *outline = generator->outline;
    Stop stop = current_stop(generator->game, outline);
    uint8_t drawn = (uint8_t)count_bits(drawn_mask(generator->game, outline));
    if (outline->waste_size < outline->talon_size) *generator->next++ = (Step){.move = DRAW};
    if (drawn)
        *generator->next++ = (Step){.move = {WASTE, LOOSE, drawn}, .stop = stop};
    else if (outline->waste_size)
        add_waste_steps(generator, stop);
}

int list_outline_steps(const Game *game, const Position *outline, Selection selection,
                       Step steps[MAX_STEPS]) {
    Census census = census_of(game, outline, selection == BORROWING_STEPS);
    Generator generator = {game, outline, census, .next = steps};
    census_find_room(&generator.census, game, outline);
    if (!census.may_borrow && find_safe_step(&generator, steps)) return 1;
    generator.stop_count = list_stops(game, outline, OUTLINE_STEPS, generator.stops);
    for (int source = 0; source < PILES; source++) add_pile_steps(&generator, source);
    for (Card card = card_of(ACE, 0); card < CARD_LIMIT; card++)
        if (generator.census.loose[card] && can_go_home(&generator, card))
            *generator.next++ = loose_card_home(card);
    if (census.may_borrow && is_plain_last_pass(game)) {
        add_last_pass_steps(&generator);
    } else {
        for (Stop *stop = generator.stops; stop < generator.stops + generator.stop_count; stop++)
            if (stop->waste_size) add_waste_steps(&generator, *stop);
    }
    return (int)(generator.next - steps);
}
