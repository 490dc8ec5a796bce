#include "pile.h"

#define WEIGHT(name) (weights->of[WEIGHT_##name])

static int32_t link_cost(const Weights *weights, const Pile *pile, const Pile *below) {
    int rank = rank_of(pile->top);
    if (pile->height == 1)
        return WEIGHT(bottom_rank) * (KING - rank) / RANK_SCALE +
               WEIGHT(bottom_king) * (rank == KING);
    if (pile->sequence == 1)
        return (rank >= rank_of(below->top) ? WEIGHT(rising_break) : WEIGHT(falling_break)) +
               WEIGHT(break_rank) * (rank - 7) / RANK_SCALE + WEIGHT(break_king) * (rank == KING);
    bool is_mixed = pile->sequence < pile->height;
    if (pile->run == 1) return is_mixed ? WEIGHT(mixed_seam) : WEIGHT(seam);
    return is_mixed ? WEIGHT(mixed_link) : 0;
}

static int32_t covering_cost(const Weights *weights, const Pile *pile, const Pile *below) {
    int rank = rank_of(pile->top);
    bool is_head = pile->run == 1;
    FaceSet lower = below->faces & (rank_bit(rank) - 1);
    int32_t cost = 0;
    if (lower)
        cost += WEIGHT(over_lower) + WEIGHT(over_lower_head) * is_head +
                WEIGHT(over_lower_gap) * (rank - lowest_bit(lower) / SUITS) / RANK_SCALE;
    if (lower & EVERY_RANK << suit_of(pile->top))
        cost += WEIGHT(over_own_suit) + WEIGHT(over_own_suit_head) * is_head;
    if (is_head) {
        int lowness = 0;
        for (FaceSet buried = pile->faces & ~pile->sequence_faces; buried; buried &= buried - 1)
            lowness += KING - lowest_bit(buried) / SUITS;
        cost += WEIGHT(burial) * lowness / BURIAL_SCALE;
    }
    return cost;
}

void evaluate_pile(const Weights *weights, Pile *pile, const Pile *below) {
    int rank = rank_of(pile->top);
    pile->cards_cost = below->cards_cost + WEIGHT(pile_card) + link_cost(weights, pile, below) +
                       covering_cost(weights, pile, below);
    pile->cost = pile->cards_cost + WEIGHT(mixed_pile) * (pile->sequence < pile->height) +
                 WEIGHT(one_run_pile) * (pile->run == pile->height) +
                 WEIGHT(top_ace) * (rank == ACE) + WEIGHT(top_rank) * (KING - rank) / RANK_SCALE;
}
