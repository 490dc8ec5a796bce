#include "position.h"

#include <string.h>

static PileId new_pile(Game *game, PileId below_id, Card card) {
    const Pile *below = pile_at(game, below_id);
    bool linked = builds_on(card, below->top);
    bool joined =
        linked && (!game->layout->runs_need_one_suit || suit_of(card) == suit_of(below->top));
    Pile *pile = (Pile *)game->piles.items + game->pile_count;
    *pile = (Pile){
        .below = below_id,
        .top = card,
        .height = (uint8_t)(below->height + 1),
        .sequence = (uint8_t)(linked ? below->sequence + 1 : 1),
        .run = (uint8_t)(joined ? below->run + 1 : 1),
        .key = (uint32_t)scramble((uint64_t)below->key << 8 | card),
        .faces = below->faces | face_bit(card),
        .sequence_faces = (linked ? below->sequence_faces : 0) | face_bit(card),
    };
    pile->base_key = linked ? below->base_key : pile->key;
    if (joined) pile->break_head = below->break_head;
    if (!linked) pile->break_head = rank_bit(rank_of(card)) << (below_id == EMPTY_PILE);
    evaluate_pile(&game->weights, pile, below);
    return game->pile_count++;
}

PileId pile_with(Game *game, PileId id, Card card) {
    PileId *known = id == EMPTY_PILE ? &game->single_cards[card]
                                     : &((Pile *)game->piles.items)[id].above[suit_of(card)];
    if (*known == EMPTY_PILE) *known = new_pile(game, id, card);
    return *known;
}

/* Adds, or with a `sign` of -1 takes away, what one talon card lying after another counts for. */
static void count_neighbours(Position *position, Card before, Card after, int sign) {
    int rise = rank_of(after) - rank_of(before);
    position->talon_rise += sign * (rise > 0 ? rise : 0);
    position->talon_suited += sign * (after + SUITS == before);
}

bool game_reset(Game *game, const Weights *weights) {
    const Layout *layout = game->layout;
    game->weights = *weights;
    game->weighs_talon_order = false;
    for (int index = WEIGHT_waste_aces; index <= WEIGHT_talon_suited; index++)
        game->weighs_talon_order |= weights->of[index] != 0;
    game->pile_count = 1;
    memset(game->single_cards, 0, sizeof game->single_cards);
    memset(game->band_masks, 0, sizeof game->band_masks);
    if (!game_reserve(game, PILES)) return false;
    *(Pile *)game->piles.items = (Pile){.cost = weights->of[WEIGHT_empty_pile]};

    Position *start = &game->start;
    *start = (Position){
        .talon_size = layout->talon_size,
        .waste_size = layout->waste_size,
        .stock_start = layout->waste_size,
        .redeals = layout->talon_size ? layout->redeals : 0,
        .cards_out = layout->talon_size,
    };
    memcpy(start->home, layout->home, sizeof start->home);
    for (int index = 0; index < layout->talon_size; index++) {
        start->talon |= (uint64_t)1 << index;
        int rank = rank_of(layout->talon[index]);
        start->talon_ranks += rank_bit(rank);
        game->band_masks[(rank > ACE) + (rank > 4) + (rank > 8)] |= (uint64_t)1 << index;
        if (index) count_neighbours(start, layout->talon[index - 1], layout->talon[index], 1);
    }
    for (int pile = 0; pile < PILES; pile++) {
        PileId id = EMPTY_PILE;
        for (int index = 0; index < layout->heights[pile]; index++) {
            Card card = layout->piles[pile][index];
            bool is_break = index && !builds_on(card, pile_at(game, id)->top);
            id = is_break ? new_pile(game, id, card) : pile_with(game, id, card);
        }
        start->piles[pile] = id;
        start->cards_out += layout->heights[pile];
    }
    return true;
}

void game_free(Game *game) { buffer_free(&game->piles, game->budget); }

void send_home(Position *position, Card card) {
    uint8_t *pair = position->home + 2 * suit_of(card);
    pair[pair[0] + 1 != rank_of(card)]++;
    position->cards_out--;
}

/* The cards on either side of one taken from the talon become neighbours. */
static void close_gap(const Game *game, Position *position, Card taken) {
    uint64_t waste = waste_mask(position), stock = position->talon ^ waste;
    Card before = waste ? game->layout->talon[highest_bit(waste)] : 0;
    Card after = stock ? game->layout->talon[lowest_bit(stock)] : 0;
    if (before) count_neighbours(position, before, taken, -1);
    if (after) count_neighbours(position, taken, after, -1);
    if (before && after) count_neighbours(position, before, after, 1);
}

Card take_from_talon(const Game *game, Position *position, Stop stop) {
    Card card = game->layout->talon[stop.talon_index];
    position->waste_size = (uint8_t)taken_index(game, stop.waste_size, position->talon_size);
    position->talon &= ~((uint64_t)1 << stop.talon_index);
    position->stock_start = stop.talon_index;
    if (game->weighs_talon_order) close_gap(game, position, card);
    position->talon_ranks -= rank_bit(rank_of(card));
    position->talon_size--;
    position->redeals = position->talon_size ? stop.redeals : 0;
    return card;
}

static bool turn_stock(Position *position, bool is_redeal) {
    bool stock_is_empty = position->waste_size == position->talon_size;
    if (is_redeal != stock_is_empty || (is_redeal && !position->redeals)) return false;
    position->redeals -= is_redeal;
    position->waste_size =
        is_redeal ? 0 : (uint8_t)waste_after_draw(position->waste_size, position->talon_size);
    uint64_t stock = is_redeal ? position->talon : position->talon ^ waste_mask(position);
    for (int drawn = 0; !is_redeal && drawn < DRAW_SIZE; drawn++) stock &= stock - 1;
    position->stock_start = (uint8_t)(stock ? lowest_bit(stock) : MAX_TALON);
    return true;
}

void position_step(Game *game, Position *position, Step step) {
    Move move = step.move;
    Card lifted[KING]; /* top card first */
    if (move.source == STOCK) {
        turn_stock(position, false);
        return;
    }
    if (move.source == WASTE) {
        lifted[0] = take_from_talon(game, position, step.stop);
        for (int more = move.count; --more;)
            take_from_talon(game, position, current_stop(game, position));
    } else if (move.source == LOOSE) {
        lifted[0] = step.loose_card;
    } else {
        PileId id = position->piles[move.source];
        for (int index = 0; index < move.count; index++) {
            lifted[index] = pile_at(game, id)->top;
            id = pile_at(game, id)->below;
        }
        if (id == EMPTY_PILE && refills(game, position))
            id = pile_with(game, id, take_from_talon(game, position, step.stop));
        position->piles[move.source] = id;
    }
    if (move.target == FOUNDATION) send_home(position, lifted[0]);
    if (move.target >= PILES) return;
    PileId id = position->piles[move.target];
    for (int index = move.count; index--;) id = pile_with(game, id, lifted[index]);
    position->piles[move.target] = id;
}

Stop current_stop(const Game *game, const Position *position) {
    Stop stop = {.waste_size = position->waste_size, .redeals = position->redeals};
    if (!position->talon_size) return stop;
    uint64_t left = position->talon;
    for (int skip = taken_index(game, stop.waste_size, position->talon_size); skip--;)
        left &= left - 1;
    stop.talon_index = (uint8_t)lowest_bit(left);
    return stop;
}

bool position_play(Game *game, Position *position, Move move) {
    if (is_turn(move)) return turn_stock(position, move.target == STOCK);
    Step step = {.move = move};
    Card head;
    if (move.source == WASTE) {
        if (!position->waste_size || move.count != 1) return false;
        step.stop = current_stop(game, position);
        head = game->layout->talon[step.stop.talon_index];
    } else {
        PileId id = position->piles[move.source];
        if (move.count > pile_at(game, id)->run || move.source == move.target) return false;
        if (move.count == pile_at(game, id)->height) step.stop = current_stop(game, position);
        head = pile_at(game, pile_without(game, id, move.count - 1))->top;
    }
    if (move.target == FOUNDATION) {
        if (move.count != 1 || !fits_home(position, head)) return false;
    } else {
        PileId target = position->piles[move.target];
        if (target != EMPTY_PILE && !builds_on(head, pile_at(game, target)->top)) return false;
    }
    position_step(game, position, step);
    return true;
}
