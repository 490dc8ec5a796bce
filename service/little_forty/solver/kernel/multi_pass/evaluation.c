#include "evaluation.h"

#define WEIGHT(name) (game->weights.of[WEIGHT_##name])

enum { MIDDLE_TALON = 24, TAPER_SCALE = 16384 };

static int32_t talon_cost(const Game *game, const Position *position, uint64_t open_ranks) {
    int size = position->talon_size, redeals = position->redeals;
    if (!size) return 0;
    const int32_t *weights = game->weights.of;
    uint64_t counts = position->talon_ranks;
    return weights[WEIGHT_talon_0 + redeals] * size +
           weights[WEIGHT_waste_0 + redeals] * position->waste_size / WASTE_SCALE +
           WEIGHT(talon_squared) * size * size / SQUARE_SCALE +
           WEIGHT(pass_used) * (MAX_REDEALS - redeals) +
           WEIGHT(talon_aces) * (int)(counts / rank_bit(ACE) % 16) +
           WEIGHT(talon_low) * sum_of_nibbles(counts & (rank_bit(5) - rank_bit(2))) +
           WEIGHT(talon_high) * sum_of_nibbles(counts & (rank_bit(KING) - rank_bit(10))) +
           WEIGHT(talon_kings) * (int)(counts / rank_bit(KING)) +
           WEIGHT(talon_playable) * sum_of_nibbles(counts & open_ranks * 15) / RANK_SCALE;
}

static int32_t talon_order_cost(const Game *game, const Position *position, uint64_t open_ranks) {
    if (!game->weighs_talon_order) return 0;
    int32_t cost = WEIGHT(talon_rise) * position->talon_rise / RANK_SCALE +
                   WEIGHT(talon_suited) * position->talon_suited;
    uint64_t waste = waste_mask(position);
    if (!waste) return cost;
    Card top = game->layout->talon[highest_bit(waste)];
    cost += WEIGHT(waste_top_wanted) * fits_home(position, top) +
            WEIGHT(waste_top_playable) * !!(open_ranks & rank_bit(rank_of(top))) +
            WEIGHT(waste_top_rank) * (rank_of(top) - 7) / RANK_SCALE;
    for (int band = 0; band < RANK_BANDS; band++)
        cost += game->weights.of[WEIGHT_waste_aces + band] *
                count_bits(waste & game->band_masks[band]);
    return cost;
}

int32_t evaluate(const Game *game, const Position *position, int steps, int turns) {
    int32_t cost = 0;
    FaceSet tops = 0, in_sequences = 0, in_piles = 0, wanted = 0;
    uint64_t break_heads = 0;
    for (int index = 0; index < PILES; index++) {
        const Pile *pile = pile_at(game, position->piles[index]);
        cost += pile->cost;
        tops |= face_bit(pile->top);
        in_sequences |= pile->sequence_faces;
        in_piles |= pile->faces;
        break_heads |= pile->break_head;
    }

    int lowest = lowest_foundation(position), lead = 0, twin_gap = 0;
    for (int suit = 0; suit < SUITS; suit++) {
        int high = position->home[2 * suit], low = position->home[2 * suit + 1];
        wanted |= face_bit(card_of(high + 1, suit)) | face_bit(card_of(low + 1, suit));
        lead += (high - lowest) * (high - lowest) + (low - lowest) * (low - lowest);
        twin_gap += high - low;
    }

    uint64_t open_ranks = ranks_in(tops) >> SUITS; /* the ranks that have a parent on top */
    int64_t disorder = cost - WEIGHT(pile_card) * (position->cards_out - position->talon_size);
    int taper = WEIGHT(talon_taper) * (position->talon_size - MIDDLE_TALON);
    cost += (int32_t)(disorder * taper / TAPER_SCALE);
    return cost + WEIGHT(move) * steps + WEIGHT(turn) * turns +
           talon_cost(game, position, open_ranks) + talon_order_cost(game, position, open_ranks) +
           WEIGHT(top_ranks) * sum_of_nibbles(open_ranks) +
           WEIGHT(movable_break) * sum_of_nibbles(break_heads & open_ranks) +
           WEIGHT(movable_pile) * sum_of_nibbles(break_heads >> 1 & open_ranks) +
           WEIGHT(wanted_on_top) * count_bits(wanted & tops) +
           WEIGHT(wanted_in_sequence) * count_bits(wanted & in_sequences) +
           WEIGHT(wanted_in_piles) * count_bits(wanted & in_piles) +
           WEIGHT(home_lead) * lead / SQUARE_SCALE +
           WEIGHT(home_twin_gap) * twin_gap / WASTE_SCALE + WEIGHT(home_lowest) * lowest;
}
