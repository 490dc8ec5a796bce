/* These outlines differ from Little Forty's in three ways. Room is counted over the piles in use.
 * Cards move singly, so lifting one needs room at its rank. A draw is a step of its own. */
#include "outline.h"

#include "layer.h"

/* A layer stores only the state. The loose cards are those that it does not hold. */
typedef struct {
    State state;
    uint8_t loose[CARD_LIMIT];
    FaceSet room; /* the kinds of which a card may be bare, or all if a pile may be empty */
} Outline;

static void count_room(const Deal *deal, Outline *outline) {
    int surplus[KINDS] = {0}, spare_piles = 0;
    for (int pile = 0; pile < deal->pile_count; pile++) {
        Card top = top_of(&outline->state, pile);
        if (top)
            surplus[kind_of(deal, top)]++;
        else
            spare_piles++;
    }
    for (Card card = card_of(ACE, 0); card < CARD_LIMIT; card++) {
        surplus[kind_of(deal, card)] += outline->loose[card];
        surplus[kind_of(deal, card) + SUITS] -= outline->loose[card];
    }
    outline->room = 0;
    for (Card kind = 0; kind < KINDS; kind++) {
        if (surplus[kind] > 0) outline->room |= face_bit(kind);
        if (surplus[kind] < 0) spare_piles += surplus[kind];
    }
    if (spare_piles > 0) outline->room = UINT64_MAX;
}

static Outline outline_of(const Deal *deal, const State *state) {
    Outline outline = {.state = *state};
    for (int index = 0; index < FOUNDATIONS; index++)
        for (int rank = state->home[index] + 1; rank <= KING; rank++) outline.loose[card_of(rank, index / 2)]++;
    for (int pile = 0; pile < PILES; pile++)
        for (int index = 0; index < state->heights[pile]; index++) outline.loose[state->piles[pile][index]]--;
    for (int index = 0; index < state->waste_size; index++) outline.loose[state->waste[index]]--;
    for (int index = 0; index < state->stock_size; index++) outline.loose[deal->stock[index]]--;
    count_room(deal, &outline);
    return outline;
}

static bool may_be_bare(const Deal *deal, const Outline *outline, int place, Card card) {
    return place == WASTE || outline->room >> kind_of(deal, card) & 1;
}

static bool may_move_to_pile(const Deal *deal, const Outline *outline, int place, Card card) {
    return may_be_bare(deal, outline, place, card) && outline->room >> SUITS >> kind_of(deal, card) & 1;
}

static void make_loose(Outline *outline, int place) {
    State *state = &outline->state;
    Card *top = place == WASTE ? state->waste + --state->waste_size : state->piles[place] + --state->heights[place];
    outline->loose[*top]++;
    *top = 0;
}

static void send_loose_home(Outline *outline, Card card) {
    outline->loose[card]--;
    send_home(&outline->state, card);
}

/* Makes the changes that lose nothing: safe cards go home, and a card that can leave a parent, or
 * the bottom of a pile, becomes loose. A safe card need not be bare: every card two ranks below it
 * is home, so a card that lies on it is bare and safe too, and they could go home lowest first. */
static void settle(const Deal *deal, Outline *outline) {
    const State *state = &outline->state;
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        count_room(deal, outline);
        FaceSet safe = safe_faces(deal, state);
        for (int place = 0; place <= WASTE && !has_changed; place++) {
            Card card = top_of(state, place);
            if (!card) continue;
            bool is_in_order = place != WASTE && (state->heights[place] == 1 ||
                                                  is_parent(deal, state->piles[place][state->heights[place] - 2], card));
            has_changed = safe >> card & 1 || (is_in_order && may_move_to_pile(deal, outline, place, card));
            if (has_changed) make_loose(outline, place);
            if (safe >> card & 1) send_loose_home(outline, card);
        }
        for (; safe && !has_changed; safe &= safe - 1) {
            Card card = (Card)lowest_bit(safe);
            if ((has_changed = card < CARD_LIMIT && outline->loose[card])) send_loose_home(outline, card);
        }
    }
}

typedef struct {
    const Deal *deal;
    Budget *budget;
    uint64_t until;
    Layer layer;
    Verdict verdict; /* UNWINNABLE for as long as the search goes on */
} Search;

static void reach(Search *search, Outline outline) {
    if (search->verdict != UNWINNABLE) return;
    settle(search->deal, &outline);
    if (cards_home(&outline.state) == CARDS)
        search->verdict = WINNABLE;
    else if (!budget_allows(search->budget, search->until) || !layer_reserve(&search->layer, 1, search->budget))
        search->verdict = UNKNOWN;
    else if (!layer_find_or_add(&search->layer, &outline.state))
        budget_spend(search->budget);
}

static void expand(Search *search, const Outline *from) {
    const Deal *deal = search->deal;
    for (int place = 0; place <= WASTE; place++) {
        Card card = top_of(&from->state, place);
        if (!card || !may_be_bare(deal, from, place, card)) continue;
        Outline next = *from;
        make_loose(&next, place);
        if (may_move_to_pile(deal, from, place, card)) reach(search, next);
        if (!can_go_home(&from->state, card)) continue;
        send_loose_home(&next, card);
        reach(search, next);
    }
    for (FaceSet wanted = faces_wanted(&from->state); wanted; wanted &= wanted - 1) {
        Card card = (Card)lowest_bit(wanted);
        if (card >= CARD_LIMIT || !from->loose[card] || !may_be_bare(deal, from, LOOSE, card)) continue;
        Outline next = *from;
        send_loose_home(&next, card);
        reach(search, next);
    }
}

Verdict search_outlines(const Deal *deal, Budget *budget, uint64_t until) {
    Search search = {deal, budget, until, .verdict = UNWINNABLE};
    reach(&search, outline_of(deal, &deal->start));
    for (int stock_size = deal->start.stock_size; stock_size >= 0; stock_size--) {
        for (uint32_t index = 0; index < search.layer.count && search.verdict == UNWINNABLE; index++) {
            Outline outline = outline_of(deal, &item_at(&search.layer, index)->state);
            expand(&search, &outline);
        }
        Layer before = search.layer;
        search.layer = (Layer){0};
        for (uint32_t index = 0; stock_size && index < before.count && search.verdict == UNWINNABLE; index++) {
            Outline outline = outline_of(deal, &item_at(&before, index)->state);
            state_move(deal, &outline.state, DRAW);
            reach(&search, outline);
        }
        layer_free(&before, budget);
    }
    return search.verdict;
}
