/* Moves, lines, verdicts and grades, as both kernels give them to their callers. */
#ifndef LITTLE_FORTY_MOVES_H
#define LITTLE_FORTY_MOVES_H

#include "cards.h"

/* Sources and targets other than the piles 0 to 9. Only outlines have LOOSE cards. */
enum { WASTE = PILES, FOUNDATION, STOCK, LOOSE };

typedef struct {
    uint8_t source, target, count;
} Move;

#define DRAW ((Move){STOCK, WASTE, 1})
#define REDEAL ((Move){WASTE, STOCK, 1})

static inline bool is_turn(Move move) { return move.source == STOCK || move.target == STOCK; }

enum { MAX_LINE = 2048 };

/* The single moves that a player makes. */
typedef struct {
    int length;
    Move moves[MAX_LINE];
} Line;

typedef enum { UNKNOWN, WINNABLE, UNWINNABLE } Verdict;

/* UNGRADED if time or memory ran out. */
typedef enum { UNGRADED, EASY, MEDIUM, HARD } Grade;

#endif
