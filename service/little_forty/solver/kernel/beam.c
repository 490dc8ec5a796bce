#include "evaluation.h"
#include "search.h"

typedef struct {
    Search *search;
    size_t width;
    int bound;
    Line *line;
} Beam;

/* No line through this node is shorter: each card goes home, and each stock card is turned. */
static int fewest_moves(const Game *game, const Node *node) {
    const Position *position = &node->position;
    int fewest = moves_made(node) + position->cards_out;
    if (game->layout->refill == REFILL_NEVER)
        fewest += (position->talon_size - position->waste_size) / DRAW_SIZE;
    return fewest;
}

/* The heap holds the next layer with costs negated, so that its first entry is the worst. */
static void offer(Beam *beam, const Node *child) {
    Search *search = beam->search;
    Heap *layer = &search->open;
    if (fewest_moves(&search->game, child) >= beam->bound) return;
    int32_t cost = evaluate(&search->game, &child->position, child->steps, child->turns);
    int64_t entry = heap_entry(-cost, search->table.node_count);
    bool is_full = layer->size == beam->width, is_won = !child->position.cards_out;
    if (is_full && entry < heap_first(layer) && !is_won) return;

    Slot *slot = table_find(&search->table, &search->game, &child->position);
    const Node *known = node_in(&search->table, slot);
    if (known && known->position.redeals >= child->position.redeals &&
        moves_made(known) <= moves_made(child))
        return;
    NodeId id = table_keep(&search->table, slot);
    if (is_won) {
        if (line_trace(beam->line, &search->table, id)) beam->bound = beam->line->length;
        return;
    }
    if (is_full) heap_pop(layer);
    heap_push(layer, entry);
}

static bool expand(Beam *beam, NodeId parent) {
    Search *search = beam->search;
    if (!budget_allows(search->game.budget, UINT64_MAX)) return false;
    int count = search_prepare(search, parent, PROMISING_STEPS);
    for (int index = 0; index < count; index++) {
        if (!budget_spend(search->game.budget)) return false;
        offer(beam, table_draft(&search->table, &search->game, parent, search->steps[index]));
    }
    return count >= 0;
}

bool search_beam(Search *search, size_t width, int bound, Line *line) {
    Beam beam = {search, width, bound, line};
    Buffer parents = {0};
    bool may_go_on = buffer_reserve(&parents, width * sizeof(NodeId), search->game.budget);
    while (may_go_on && search->open.size) {
        NodeId *layer = parents.items;
        size_t size = 0;
        while (search->open.size) layer[size++] = heap_pop(&search->open);
        /* Best parents first, so that most later children fail the first test. */
        while (may_go_on && size) may_go_on = expand(&beam, layer[--size]);
    }
    buffer_free(&parents, search->game.budget);
    return beam.bound < bound;
}
