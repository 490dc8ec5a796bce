/* Positions of a one-pass game: cards are drawn and moved singly, with no redeal and no refill. */
#ifndef LITTLE_FORTY_ONE_PASS_STATE_H
#define LITTLE_FORTY_ONE_PASS_STATE_H

#include "../common/layout.h"
#include "../common/moves.h"

/* Every place is zero above its top card, so that equal places have equal bytes. */
typedef struct {
    Card piles[PILES][MAX_PILE];
    Card waste[MAX_ONE_PASS_TALON];
    uint8_t home[FOUNDATIONS]; /* two heights to a suit, the higher first */
    uint8_t heights[PILES];
    uint8_t waste_size, stock_size;
} State;

/* What the positions of one game share. */
typedef struct {
    int pile_count;
    bool builds_in_suit;
    Card stock[MAX_ONE_PASS_TALON]; /* the last to be drawn first */
    State start;
} Deal;

/* Returns NULL, or why the layout is not of such a game. */
const char *deal_decode(Deal *deal, const Layout *layout, int pile_count, bool builds_in_suit);

/* The rule for building: the faces that a card can lie on. */
static inline FaceSet parents_of(const Deal *deal, Card card) {
    return deal->builds_in_suit ? face_bit(card) << SUITS : 15 * rank_bit(rank_of(card) + 1);
}

/* The same rule, read the other way: the faces that can lie on any of these. */
static inline FaceSet children_of(const Deal *deal, FaceSet faces) {
    return (deal->builds_in_suit ? faces : 15 * ranks_in(faces)) >> SUITS;
}

/* Cards are of one kind if they take the same children. A kind is named by its lowest face, so its
 * parents' kind is SUITS higher. */
enum { KINDS = CARD_LIMIT + SUITS };

static inline Card kind_of(const Deal *deal, Card card) { return (Card)(lowest_bit(parents_of(deal, card)) - SUITS); }

static inline bool is_parent(const Deal *deal, Card parent, Card card) {
    return parents_of(deal, card) >> parent & 1;
}

/* Zero if the pile, or the WASTE, is empty. */
static inline Card top_of(const State *state, int place) {
    if (place == WASTE) return state->waste_size ? state->waste[state->waste_size - 1] : 0;
    return state->heights[place] ? state->piles[place][state->heights[place] - 1] : 0;
}

static inline bool can_go_home(const State *state, Card card) {
    const uint8_t *pair = state->home + 2 * suit_of(card);
    return pair[0] + 1 == rank_of(card) || pair[1] + 1 == rank_of(card);
}

static inline void send_home(State *state, Card card) {
    uint8_t *pair = state->home + 2 * suit_of(card);
    pair[pair[0] + 1 != rank_of(card)]++;
}

/* The faces that a foundation takes next. */
static inline FaceSet faces_wanted(const State *state) {
    FaceSet faces = 0;
    for (int index = 0; index < FOUNDATIONS; index++)
        faces |= face_bit(card_of(state->home[index] + 1, index / 2));
    return faces;
}

static inline FaceSet lower_of_suit(Card card) { return (face_bit(card) - 1) & EVERY_RANK << suit_of(card); }

static inline int cards_home(const State *state) {
    int count = 0;
    for (int index = 0; index < FOUNDATIONS; index++) count += state->home[index];
    return count;
}

/* Whether Auto complete could finish the game. */
bool state_is_won(const State *state);

/* The same for states that differ only in the order of their piles. */
uint64_t state_hash(const State *state);
bool states_match(const State *one, const State *other);

/* Makes a draw, or a move of any number of cards, that is known to be possible. */
void state_move(const Deal *deal, State *state, Move move);

/* Makes a single move if it is legal, and says whether it was. */
bool state_play(const Deal *deal, State *state, Move move);

#endif
