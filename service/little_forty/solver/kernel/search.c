#include "search.h"

#include "evaluation.h"

bool search_reset(Search *search, const Weights *weights) {
    Game *game = &search->game;
    search->open.size = 0;
    if (!game_reset(game, weights) || !table_reset(&search->table, game, &game->start) ||
        !heap_reserve(&search->open, 1, game->budget))
        return false;
    heap_push(&search->open, heap_entry(0, ROOT));
    return true;
}

void search_free(Search *search) {
    table_free(&search->table, search->game.budget);
    buffer_free(&search->open.entries, search->game.budget);
    game_free(&search->game);
}

int search_prepare(Search *search, NodeId node, Selection selection) {
    Game *game = &search->game;
    int count = list_steps(game, &node_at(&search->table, node)->position, selection, search->steps);
    bool has_room = game_reserve(game, (size_t)count) &&
                    table_reserve(&search->table, (size_t)count, game->budget) &&
                    heap_reserve(&search->open, (size_t)count, game->budget);
    return has_room ? count : -1;
}

Outcome search_best_first(Search *search, Selection selection, uint64_t until, Line *line) {
    Game *game = &search->game;
    Table *table = &search->table;
    while (search->open.size) {
        if (!budget_allows(game->budget, until)) return PAUSED;
        NodeId parent = heap_pop(&search->open);
        int count = search_prepare(search, parent, selection);
        if (count < 0) return ABANDONED;
        for (int index = 0; index < count; index++) {
            const Node *child = table_draft(table, game, parent, search->steps[index]);
            Slot *slot = table_find(table, game, &child->position);
            const Node *known = node_in(table, slot);
            if (known && known->position.redeals >= child->position.redeals) continue;
            if (!budget_spend(game->budget)) return ABANDONED;
            NodeId id = table_keep(table, slot);
            if (!child->position.cards_out) return line_trace(line, table, id) ? WON : ABANDONED;
            int32_t cost = evaluate(game, &child->position, child->steps, child->turns);
            heap_push(&search->open, heap_entry(cost, id));
        }
    }
    return EXHAUSTED;
}
