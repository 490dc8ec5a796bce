#include "beam.h"

#include <stdlib.h>
#include <string.h>

#include "../common/heap.h"
#include "evaluation.h"
#include "steps.h"

enum {
    SIGHTINGS_PER_WIDTH = 32,
    SIGHTINGS_PER_CROWD = 8,
    MIN_SIGHTINGS = 4096,
    UNHURRIED_PARENTS = 100,   /* so that a pause of the thread cannot change a hint */
    STEPS_PER_100_CARDS = 125, /* about what a short win takes, to share out the budget */
};

/* All that is kept of a node once its layer is done. */
typedef struct {
    NodeId parent;
    Move move;
    uint8_t move_turns;
} Link;

/* A position met lately. A newer one may take its place, and two may be mistaken for each other:
 * either only costs the beam a little. */
typedef struct {
    uint32_t hash;
    uint16_t moves;
    uint8_t redeals;
} Sighting;

/* Walks the first win, a step for each layer. Should the rest of the beam run into dead ends, it
 * grows again from here. */
typedef struct {
    Line line;
    int played, unused_turns;
    Position position;
    Node node;
} Guide;

typedef struct {
    Game *game;
    Line *line; /* the shortest win so far */
    size_t width;
    Buffer parents, children; /* Nodes, whose `parent` is an index into `links` */
    Heap worst_first;         /* the children, with their costs negated */
    Buffer links;
    NodeId link_count;
    Buffer sightings;
    size_t sighting_count;
    Buffer crowds; /* how many children of this layer have each talon, by its hash */
    Guide guide;
    Step steps[MAX_STEPS];
} Beam;

/* No line through this node is shorter: each card goes home, and each stock card is turned. */
static int fewest_moves(const Game *game, const Node *node) {
    const Position *position = &node->position;
    int fewest = moves_made(node) + position->cards_out;
    if (game->layout->refill == REFILL_NEVER)
        fewest += (position->talon_size - position->waste_size) / DRAW_SIZE;
    return fewest;
}

/* Notes the node's position, and says whether it is new or has been reached in a better way. */
static bool is_worth_keeping(Beam *beam, const Node *node) {
    uint64_t hash = position_hash(beam->game, &node->position);
    Sighting *known = (Sighting *)beam->sightings.items + (hash & (beam->sighting_count - 1));
    Sighting this = {(uint32_t)(hash >> 32), (uint16_t)moves_made(node), node->position.redeals};
    if (known->hash == this.hash && known->redeals >= this.redeals && known->moves <= this.moves)
        return false;
    *known = this;
    return true;
}

static size_t crowd_count(const Beam *beam) { return beam->sighting_count / SIGHTINGS_PER_CROWD; }

/* What is taken from the talon decides the rest of the game. So that a layer holds many talons,
 * each child is dearer for those before it with the same one. */
static uint16_t *crowd_of(Beam *beam, const Position *position) {
    uint64_t hash = scramble(scramble(position->talon) + position->waste_size);
    return (uint16_t *)beam->crowds.items + (hash & (crowd_count(beam) - 1));
}

/* About eight times the base-2 logarithm. */
static int log2_eighths(uint32_t number) {
    int whole = highest_bit(number);
    return 8 * whole + (int)(number << 3 >> whole & 7);
}

static Link link_of(const Node *node) { return (Link){node->parent, node->move, node->move_turns}; }

static void record_win(Beam *beam, const Node *win) {
    const Link *links = beam->links.items;
    Line *line = beam->line;
    int end = line->length = moves_made(win);
    for (Link link = link_of(win); end; link = links[link.parent]) {
        line->moves[--end] = link.move;
        while (link.move_turns--) line->moves[--end] = DRAW;
    }
    Position position = beam->game->start;
    for (Move *move = line->moves; move < line->moves + line->length; move++) {
        if (is_turn(*move)) spell_turns(&position, 1, move);
        position_play(beam->game, &position, *move); /* makes only piles that exist already */
    }
}

static void offer(Beam *beam, const Node *child) {
    Heap *layer = &beam->worst_first;
    if (fewest_moves(beam->game, child) >= beam->line->length) return;
    if (!child->position.cards_out) {
        record_win(beam, child);
        return;
    }
    int32_t cost = evaluate(beam->game, &child->position, child->steps, child->turns);
    bool is_full = layer->size == beam->width;
    if (is_full && -cost <= heap_priority(heap_first(layer))) return;
    uint16_t *crowd = crowd_of(beam, &child->position);
    cost += beam->game->weights.of[WEIGHT_crowding] * log2_eighths(*crowd + 1u) / 8;
    if (is_full && -cost <= heap_priority(heap_first(layer))) return;
    if (!is_worth_keeping(beam, child)) return;
    *crowd += *crowd < UINT16_MAX;
    NodeId place = is_full ? heap_pop(layer) : (NodeId)layer->size;
    ((Node *)beam->children.items)[place] = *child;
    heap_push(layer, heap_entry(-cost, place));
}

/* Offers a node's children, whose parent is the last link. False if the search must end. */
static bool expand(Beam *beam, const Node *parent) {
    Game *game = beam->game;
    int count = list_steps(game, &parent->position, PROMISING_STEPS, beam->steps);
    count = drop_returns(beam->steps, count, parent->move);
    if (!budget_allows(game->budget, UINT64_MAX) || !game_reserve(game, (size_t)count + 2) ||
        !buffer_reserve(&beam->links, (beam->link_count + 1) * sizeof(Link), game->budget))
        return false;
    NodeId id = beam->link_count++;
    ((Link *)beam->links.items)[id] = link_of(parent);
    for (int index = 0; index < count; index++) {
        if (!budget_spend(game->budget)) return false;
        Node child;
        node_step(game, parent, id, beam->steps[index], &child);
        offer(beam, &child);
    }
    return true;
}

/* Expands the guide's node and moves it on a step. False if the search must end. */
static bool follow_guide(Beam *beam) {
    Guide *guide = &beam->guide;
    Position *position = &guide->position;
    if (!expand(beam, &guide->node)) return false;
    while (guide->played < guide->line.length) {
        Step step = {.move = guide->line.moves[guide->played++]};
        Stop stop = current_stop(beam->game, position);
        int talon_size = position->talon_size;
        position_play(beam->game, position, step.move);
        if (is_turn(step.move)) {
            guide->unused_turns++;
            continue;
        }
        if (position->talon_size < talon_size) {
            step.stop = stop;
            step.stop.turns = (uint8_t)guide->unused_turns;
            guide->unused_turns = 0;
        }
        Node parent = guide->node;
        node_step(beam->game, &parent, beam->link_count - 1, step, &guide->node);
        return true;
    }
    return false;
}

/* Makes the children the parents, best first, and says how many there are. */
static size_t next_layer(Beam *beam) {
    Node *parents = beam->parents.items, *children = beam->children.items;
    size_t size = beam->worst_first.size;
    for (size_t index = size; index--;) parents[index] = children[heap_pop(&beam->worst_first)];
    return size;
}

/* Expands the parents until the layer's share of the budget is used. */
static bool expand_layer(Beam *beam) {
    Budget *budget = beam->game->budget;
    size_t size = next_layer(beam), done = 0;
    memset(beam->crowds.items, 0, crowd_count(beam) * sizeof(uint16_t));
    if (!size) return true;
    const Node *parents = beam->parents.items;
    Share share = budget_share(budget, parents->position.cards_out * STEPS_PER_100_CARDS / 100);
    do {
        if (!expand(beam, parents + done++)) return false;
    } while (done < size && budget->positions < share.positions &&
             (done < UNHURRIED_PARENTS || budget->now < share.deadline));
    return true;
}

bool beam_shorten(Game *game, size_t width, Line *line) {
    Budget *budget = game->budget;
    Beam *beam = calloc(1, sizeof *beam);
    if (!beam) return false;
    beam->game = game;
    beam->line = line;
    beam->width = width;
    beam->guide = (Guide){.line = *line, .position = game->start, .node.position = game->start};
    beam->sighting_count = MIN_SIGHTINGS;
    while (beam->sighting_count < width * SIGHTINGS_PER_WIDTH) beam->sighting_count *= 2;
    size_t sighting_bytes = beam->sighting_count * sizeof(Sighting);
    if (buffer_reserve(&beam->parents, width * sizeof(Node), budget) &&
        buffer_reserve(&beam->children, width * sizeof(Node), budget) &&
        heap_reserve(&beam->worst_first, width, budget) &&
        buffer_reserve(&beam->crowds, crowd_count(beam) * sizeof(uint16_t), budget) &&
        buffer_reserve(&beam->sightings, sighting_bytes, budget)) {
        memset(beam->sightings.items, 0, sighting_bytes);
        is_worth_keeping(beam, &beam->guide.node);
        while (expand_layer(beam) && follow_guide(beam)) continue;
    }
    bool is_shorter = line->length < beam->guide.line.length;
    buffer_free(&beam->parents, budget);
    buffer_free(&beam->children, budget);
    buffer_free(&beam->worst_first.entries, budget);
    buffer_free(&beam->crowds, budget);
    buffer_free(&beam->links, budget);
    buffer_free(&beam->sightings, budget);
    free(beam);
    return is_shorter;
}
