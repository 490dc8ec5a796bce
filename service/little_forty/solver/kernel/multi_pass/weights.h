/* The terms of the evaluation. Their values come from weights.json, by these names. */
#ifndef LITTLE_FORTY_WEIGHTS_H
#define LITTLE_FORTY_WEIGHTS_H

#include "../common/cards.h"

/* A break is a card on one that is not a rank higher; a seam is a proper link that a run cannot
 * be moved across. A pile is mixed if it has a break. */
#define FOR_EACH_WEIGHT(X)                                                                        \
    X(move)              /* each move so far that moved a card */                                 \
    X(turn)              /* each draw or redeal so far */                                         \
    X(pile_card)                                                                                  \
    X(bottom_rank)       /* how far a pile's bottom card is below a King */                       \
    X(bottom_king)                                                                                \
    X(rising_break)                                                                               \
    X(falling_break)                                                                              \
    X(break_rank)                                                                                 \
    X(break_king)                                                                                 \
    X(seam)                                                                                       \
    X(mixed_seam)                                                                                 \
    X(mixed_link)                                                                                 \
    X(over_lower)        /* a card above a lower rank */                                          \
    X(over_lower_gap)                                                                             \
    X(over_lower_head)   /* the same, for the first card of a run */                              \
    X(over_own_suit)     /* a card above a lower one of its own suit */                           \
    X(over_own_suit_head)                                                                         \
    X(burial)            /* for each run, how low the cards buried beneath it are */              \
    X(mixed_pile)                                                                                 \
    X(one_run_pile)      /* a pile that one move could empty */                                   \
    X(empty_pile)                                                                                 \
    X(top_ace)                                                                                    \
    X(top_rank)                                                                                   \
    X(top_ranks)         /* distinct ranks on top of the piles */                                 \
    X(movable_break)     /* ranks of runs on a break that have somewhere to go */                 \
    X(movable_pile)      /* the same, for runs that are a whole pile */                           \
    X(wanted_on_top)     /* faces that a foundation takes next */                                 \
    X(wanted_in_sequence)                                                                         \
    X(wanted_in_piles)                                                                            \
    X(home_lead)         /* how far foundations have run ahead of the lowest */                   \
    X(home_twin_gap)                                                                              \
    X(home_lowest)                                                                                \
    X(talon_aces)                                                                                 \
    X(talon_low)                                                                                  \
    X(talon_high)                                                                                 \
    X(talon_kings)                                                                                \
    X(talon_playable)    /* talon cards with a parent on top of a pile */                         \
    X(talon_squared)                                                                              \
    X(talon_0) X(talon_1) X(talon_2) X(talon_3) /* each talon card, by redeals left */            \
    X(waste_0) X(waste_1) X(waste_2) X(waste_3) /* each waste card, by redeals left */            \
    X(waste_aces)        /* each waste card, by its rank: Aces, 2 to 4, 5 to 8, and the rest */   \
    X(waste_low)                                                                                  \
    X(waste_middle)                                                                               \
    X(waste_high)                                                                                 \
    X(waste_top_wanted)  /* the waste's top card can go home */                                   \
    X(waste_top_playable)                                                                         \
    X(waste_top_rank)                                                                             \
    X(talon_rise)        /* how far a talon card is above the rank of the one before it */        \
    X(talon_suited)      /* a talon card after the next higher one of its suit */                 \
    X(talon_taper)       /* scales the piles' costs by the size of the talon */                   \
    X(pass_used)                                                                                  \
    X(crowding)          /* for similar positions met before: see search.h and beam.c */          \
    X(reach)             /* not a cost: REACH_UNIT times the draws worth making for one card */

#define WEIGHT_INDEX(name) WEIGHT_##name,
enum { FOR_EACH_WEIGHT(WEIGHT_INDEX) WEIGHT_COUNT };
#undef WEIGHT_INDEX

enum { MAX_WEIGHT = 10000, REACH_UNIT = 20 }; /* MAX_WEIGHT keeps every sum within 32 bits */

/* Terms that count ranks or pairs are divided down, so that all weights are of one size. */
enum { RANK_SCALE = 8, BURIAL_SCALE = 16, SQUARE_SCALE = 64, WASTE_SCALE = 4 };

/* Integers, so that a search takes the same course on every platform. */
typedef struct {
    int32_t of[WEIGHT_COUNT];
} Weights;

#endif
