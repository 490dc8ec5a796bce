#include "search.h"

#include <string.h>

#include "evaluation.h"
#include "outline.h"
#include "realise.h"

bool search_reset(Search *search, const Weights *weights, Selection selection) {
    Game *game = &search->game;
    search->open.size = 0;
    search->selection = selection;
    memset(search->crowds, 0, sizeof search->crowds);
    if (!game_reset(game, weights)) return false;
    Position root = game->start;
    if (is_outline(selection)) loosen(game, &root, selection);
    if (!table_reset(&search->table, game, &root) || !heap_reserve(&search->open, 1, game->budget))
        return false;
    heap_push(&search->open, heap_entry(0, ROOT));
    return true;
}

bool search_start_after(Search *search, const Line *played) {
    Game *game = &search->game;
    if (!game_reserve(game, (size_t)played->length)) return false;
    Position root = game->start;
    for (int index = 0; index < played->length; index++)
        position_play(game, &root, played->moves[index]);
    return table_reset(&search->table, game, &root);
}

void search_free(Search *search) {
    table_free(&search->table, search->game.budget);
    buffer_free(&search->open.entries, search->game.budget);
    game_free(&search->game);
}

int search_prepare(Search *search, NodeId node) {
    Game *game = &search->game;
    const Position *position = &node_at(&search->table, node)->position;
    int count = is_outline(search->selection)
                    ? list_outline_steps(game, position, search->selection, search->steps)
                    : list_steps(game, position, search->selection, search->steps);
    if (search->selection == PROMISING_STEPS)
        count = drop_returns(search->steps, count, node_at(&search->table, node)->move);
    bool has_room = game_reserve(game, (size_t)count) &&
                    table_reserve(&search->table, (size_t)count, game->budget) &&
                    heap_reserve(&search->open, (size_t)count, game->budget);
    return has_room ? count : -1;
}

int32_t crowding_cost(Search *search, const Position *position) {
    const Game *game = &search->game;
    uint64_t key = key_without_piles(position);
    for (int index = 0; index < PILES; index++) {
        const Pile *pile = pile_at(game, position->piles[index]);
        if (pile->sequence < pile->height || refills(game, position)) key += pile->base_key;
    }
    uint8_t *crowd = search->crowds + scramble(key) % CROWD_COUNTERS;
    *crowd += *crowd < UINT8_MAX;
    return game->weights.of[WEIGHT_crowding] * *crowd;
}

Outcome search_best_first(Search *search, uint64_t until, Line *line) {
    Game *game = &search->game;
    Table *table = &search->table;
    Selection selection = search->selection;
    /* Only a borrowing outline can be won before its first step. */
    if (selection == BORROWING_STEPS && !node_at(table, ROOT)->position.cards_out)
        return WON_IN_OUTLINE;
    while (search->open.size) {
        if (!budget_allows(game->budget, until)) return PAUSED;
        NodeId parent = heap_pop(&search->open);
        int count = search_prepare(search, parent);
        if (count < 0) return ABANDONED;
        for (int index = 0; index < count; index++) {
            Node *child = table_draft(table, game, parent, search->steps[index]);
            if (is_outline(selection) && !loosen(game, &child->position, selection)) continue;
            Entry *entry = table_find(table, game, &child->position);
            const Node *known = node_in(table, entry);
            if (known && known->position.redeals >= child->position.redeals) continue;
            if (!budget_spend(game->budget)) return ABANDONED;
            NodeId id = table_keep(table, entry);
            if (!child->position.cards_out) {
                if (selection == BORROWING_STEPS) return WON_IN_OUTLINE;
                if (selection == OUTLINE_STEPS)
                    return realise_win(game, table, id, line) ? WON : WON_IN_OUTLINE;
                return line_trace(line, table, id) ? WON : ABANDONED;
            }
            int32_t cost = evaluate(game, &child->position, child->steps, child->turns) +
                           crowding_cost(search, &child->position);
            heap_push(&search->open, heap_entry(cost, id));
        }
    }
    return EXHAUSTED;
}
