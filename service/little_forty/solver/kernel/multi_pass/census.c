/* With borrowing, there is room at a rank if some choice of what to borrow has room there. Each
 * foundation lends at most once, so the best choice is a maximum flow. If every choice needs more
 * piles than are empty, the outline stands for no position. */
#include "census.h"

/* A way to give the loose cards parents. To borrow from a foundation at some rank is to make its
 * cards loose from that rank up. They hold each other, so this gives one parent of that rank and
 * needs one above the foundation's top. */
typedef struct {
    int8_t spare_parents[KING + 2];
    uint8_t borrowed_at[FOUNDATIONS]; /* a rank, or zero */
    const uint8_t *heights, *first_heights;
} Matching;

static bool can_lend(const Matching *matching, int foundation, int rank) {
    int kept = matching->first_heights[foundation | 1]; /* the lower of its suit's two */
    return kept < rank && rank <= matching->heights[foundation];
}

/* Finds one more parent of a rank, changing earlier choices if need be. It is an augmenting path
 * of a maximum flow, so it fails only if no choice would do. `tried` is a set of ranks. */
static bool take_parent(Matching *matching, int rank, unsigned *tried) {
    if (*tried >> rank & 1) return false;
    *tried |= 1u << rank;
    if (matching->spare_parents[rank]) {
        matching->spare_parents[rank]--;
        return true;
    }
    for (int index = 0; index < FOUNDATIONS; index++) {
        int borrower = matching->borrowed_at[index], above = matching->heights[index] + 1;
        bool lends = can_lend(matching, index, rank);
        if (!lends && !(borrower && rank == above)) continue;
        /* Either the foundation lends at this rank instead, or it gives up the parent it took. */
        if (take_parent(matching, borrower ? borrower : above, tried)) {
            matching->borrowed_at[index] = (uint8_t)(lends ? rank : 0);
            return true;
        }
    }
    return false;
}

/* Lessens the negative surpluses by borrowing, and sets `has_room` where a parent is then left. */
static void borrow(const Game *game, const Position *outline, int *surplus, Census *census) {
    Matching matching = {.heights = outline->home, .first_heights = game->layout->home};
    for (int rank = ACE; rank <= KING; rank++)
        matching.spare_parents[rank] = (int8_t)(surplus[rank] > 0 ? surplus[rank] : 0);
    for (int rank = ACE; rank <= KING; rank++)
        while (surplus[rank] < 0 && take_parent(&matching, rank, &(unsigned){0})) surplus[rank]++;
    unsigned without_room = 0;
    for (int rank = ACE; rank <= KING; rank++) {
        Matching trial = matching;
        unsigned tried = without_room;
        census->has_room[rank] = take_parent(&trial, rank, &tried);
        if (!census->has_room[rank]) without_room = tried;
    }
}

/* The same while drawn cards are on the waste. Each of those, and each card that can be borrowed,
 * is optional by itself: it is loose only where that gives another card a parent. Going up by rank
 * in that way leaves the most room. */
static void borrow_singly(const Game *game, const Position *outline, int *surplus, Census *census) {
    int optional[KING + 1] = {0};
    for (int index = 0; index < FOUNDATIONS; index++)
        for (int rank = game->layout->home[index] + 1; rank <= outline->home[index]; rank++)
            optional[rank]++;
    uint8_t copies[CARD_LIMIT] = {0};
    for (uint64_t left = drawn_mask(game, outline); left; left &= left - 1) {
        Card card = game->layout->talon[lowest_bit(left)];
        if (++copies[card] > census->loose[card]) continue; /* it is counted as home */
        optional[rank_of(card)]++;
        surplus[rank_of(card)]--;
        surplus[rank_of(card) + 1]++;
    }
    for (int rank = ACE; rank <= KING; rank++) {
        for (; surplus[rank] < 0 && optional[rank]; optional[rank]--) {
            surplus[rank]++;
            surplus[rank + 1]--;
        }
    }
    for (int rank = KING; rank >= ACE; rank--)
        census->has_room[rank] =
            surplus[rank] > 0 || (optional[rank] && census->has_room[rank + 1]);
}

static FaceSet faces_up_to(int rank, int suit) {
    return (rank_bit(rank + 1) - 1) & EVERY_RANK << suit;
}

Census census_of(const Game *game, const Position *outline, bool may_borrow) {
    Census census = {.may_borrow = may_borrow};
    uint64_t drawn = may_borrow ? drawn_mask(game, outline) : 0;
    for (int rank = ACE; rank <= KING; rank++)
        for (int suit = 0; suit < SUITS; suit++)
            census.loose[card_of(rank, suit)] =
                (int8_t)((rank > outline->home[2 * suit]) + (rank > outline->home[2 * suit + 1]));
    for (uint64_t left = outline->talon & ~drawn; left; left &= left - 1)
        census.loose[game->layout->talon[lowest_bit(left)]]--;
    for (int index = 0; index < PILES; index++) {
        const Pile *pile = pile_at(game, outline->piles[index]);
        for (; pile->height; pile = pile_at(game, pile->below)) census.loose[pile->top]--;
    }
    for (int rank = ACE; rank <= KING; rank++) {
        const int8_t *copies = census.loose + card_of(rank, 0);
        census.loose_of_rank[rank] = (int8_t)(copies[0] + copies[1] + copies[2] + copies[3]);
    }
    return census;
}

void census_find_room(Census *census, const Game *game, const Position *outline) {
    int surplus[KING + 2] = {0}; /* parents less the loose cards that need one; empty piles at 0 */
    for (int index = 0; index < PILES; index++)
        surplus[rank_of(pile_at(game, outline->piles[index])->top)]++;
    for (int rank = ACE; rank <= KING + 1; rank++) {
        surplus[rank] += census->loose_of_rank[rank] - census->loose_of_rank[rank - 1];
        census->has_room[rank] = surplus[rank] > 0;
    }
    if (census->may_borrow) {
        (drawn_mask(game, outline) ? borrow_singly : borrow)(game, outline, surplus, census);
        for (int index = 0; index < FOUNDATIONS; index++)
            census->borrowable |= faces_up_to(outline->home[index], index / 2) &
                                  ~faces_up_to(game->layout->home[index], index / 2);
    }

    int spare_piles = surplus[0];
    for (int rank = ACE; rank <= KING + 1; rank++)
        spare_piles += surplus[rank] < 0 ? surplus[rank] : 0;
    for (int rank = ACE; rank <= KING + 1; rank++) census->has_room[rank] |= spare_piles > 0;
    census->is_possible = spare_piles >= 0;
}
