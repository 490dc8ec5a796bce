/* Guesses at the order of an unseen stock, and the searches of them that a fair hint makes. */
#ifndef LITTLE_FORTY_GUESSES_H
#define LITTLE_FORTY_GUESSES_H

#include "budget.h"
#include "layout.h"

/* What a fair hint knows, and the kernel that searches for it. */
typedef struct {
    const Layout *layout; /* the order of its stock plays no part */
    int draw_size;
    Verdict (*search)(const void *solver, const Layout *layout, bool shortens, Budget *budget,
                      Line *line);
    const void *solver;
    Budget *budget; /* for all the searches together */
} Guesses;

/* The layout with its stock shuffled, by `number` and what the player sees alone. */
Layout guess_numbered(const Guesses *guesses, int number);

/* Whether a short search wins the guess after these moves. */
bool guess_is_won_after(const Guesses *guesses, int number, const Line *line);

/* Sets `line` to a win of the guess, up to its first unseen card. False if none is found. */
bool guess_start_of_win(const Guesses *guesses, int number, Line *line);

#endif
