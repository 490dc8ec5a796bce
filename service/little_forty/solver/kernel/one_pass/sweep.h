/* A search that goes through the stock once. Before each draw it moves cards, best first, until it
 * has a quota of positions, and then draws in the best of them. With no quota it is exhaustive. */
#ifndef LITTLE_FORTY_ONE_PASS_SWEEP_H
#define LITTLE_FORTY_ONE_PASS_SWEEP_H

#include "../common/heap.h"
#include "layer.h"
#include "network.h"
#include "terms.h"

/* The two evaluations. The plain one takes over from the network once the stock is empty. */
typedef struct {
    const Network *network;
    int16_t weights[TERMS];
} Guide;

typedef enum { BY_NETWORK, BY_TERMS, FOR_PROOF } Method;

typedef struct {
    Method method;
    uint32_t quota, final_quota; /* positions before each draw, and after the last */
    uint32_t width;              /* in how many of them it draws */
    int32_t move_cost, crowding_cost;
    uint64_t seed; /* for the plain evaluation */
} Policy;

/* A proof keeps every position, and gives up once a layer has `quota` of them. */
static inline Policy proof_policy(uint32_t quota) {
    return (Policy){FOR_PROOF, quota, quota, .width = UINT32_MAX, .move_cost = 1};
}

typedef enum {
    SWEEP_GOES_ON,
    SWEEP_WON,
    SWEEP_FAILED,    /* it left out positions */
    SWEEP_EXHAUSTED, /* it left out none, which for a proof's steps means that the game is lost */
    SWEEP_STOPPED,   /* for lack of memory or budget */
} SweepOutcome;

enum { CROWDS = 1 << 14 };

typedef struct {
    const Deal *deal;
    const Guide *guide;
    Budget *budget;
    Policy policy;
    Judge judge;
    Evaluation evaluation;
    Layer layer;
    Heap open;
    Buffer drawn;
    int stock_size;
    bool has_left_out;
    uint32_t best; /* the layer's cheapest item, or the one that is won */
    uint32_t crowd_mask;
    uint8_t crowds[CROWDS];
} Sweep;

/* Each of these three says SWEEP_GOES_ON, or how the sweep has ended. */
SweepOutcome sweep_start(Sweep *sweep, Policy policy);
SweepOutcome sweep_expand(Sweep *sweep);
SweepOutcome sweep_draw(Sweep *sweep);

SweepOutcome sweep_run(Sweep *sweep, Policy policy);
void sweep_free(Sweep *sweep);

static inline const Item *best_item(const Sweep *sweep) { return item_at(&sweep->layer, sweep->best); }

#endif
