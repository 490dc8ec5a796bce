/* A pile of the tableau, and what it adds to the evaluation of a position. */
#ifndef LITTLE_FORTY_PILE_H
#define LITTLE_FORTY_PILE_H

#include "weights.h"

typedef uint32_t PileId;
enum { EMPTY_PILE = 0 };

/* A card on top of a shorter pile. It never changes, so it is evaluated only once. */
typedef struct {
    PileId below;
    PileId above[SUITS]; /* the only four cards that build on it; EMPTY_PILE until needed */
    Card top;
    uint8_t height;
    uint8_t sequence; /* how many cards at the top descend by one */
    uint8_t run;      /* how many of those move together */
    int32_t cards_cost, cost;
    uint32_t key;
    uint32_t base_key; /* the key without the cards that are built on the sequence's first */
    FaceSet faces, sequence_faces;
    uint64_t break_head; /* the rank bit of the run's first card if it is on a break; one bit
                          * higher if it is the bottom card */
} Pile;

/* Sets the costs of a new pile from those of the pile below it. */
void evaluate_pile(const Weights *weights, Pile *pile, const Pile *below);

#endif
