#include "guesses.h"

/* The positions for trying some moves on one guess, and for solving a guess. */
enum { TRIAL_POSITIONS = 10000, GUESS_POSITIONS = 60000 };

static uint64_t mixed_in(uint64_t hash, const Card *cards, int count) {
    for (int index = 0; index < count; index++) hash = scramble(hash + cards[index]);
    return scramble(hash + CARD_LIMIT);
}

Layout guess_numbered(const Guesses *guesses, int number) {
    Layout guess = *guesses->layout;
    uint64_t stream = mixed_in((uint64_t)number, guess.talon, guess.waste_size);
    for (int pile = 0; pile < PILES; pile++)
        stream = mixed_in(stream, guess.piles[pile], guess.heights[pile]);

    /* The cards are dealt back in the order of their faces, each to a random place. */
    Card *stock = guess.talon + guess.waste_size;
    uint8_t copies[CARD_LIMIT] = {0};
    for (int index = 0; index < layout_stock_size(&guess); index++) copies[stock[index]]++;
    for (int card = 0, dealt = 0; card < CARD_LIMIT; card++) {
        for (int copy = 0; copy < copies[card]; copy++, dealt++) {
            int place = random_below(&stream, dealt + 1);
            stock[dealt] = stock[place];
            stock[place] = (Card)card;
        }
    }
    return guess;
}

static bool is_won(const Guesses *guesses, const Layout *guess, uint64_t positions, bool shortens,
                   Line *line) {
    Budget part = budget_part(guesses->budget, positions);
    Verdict verdict = guesses->search(guesses->solver, guess, shortens, &part, line);
    budget_charge(guesses->budget, &part);
    return verdict == WINNABLE;
}

bool guess_is_won_after(const Guesses *guesses, int number, const Line *line) {
    Layout guess = guess_numbered(guesses, number);
    for (int index = 0; index < line->length; index++)
        layout_play(&guess, line->moves[index], guesses->draw_size);
    Line rest;
    return is_won(guesses, &guess, TRIAL_POSITIONS, false, &rest);
}

bool guess_start_of_win(const Guesses *guesses, int number, Line *line) {
    Layout guess = guess_numbered(guesses, number);
    if (!is_won(guesses, &guess, GUESS_POSITIONS, true, line)) return false;
    int unseen = layout_stock_size(&guess), played = 0;
    while (played < line->length && layout_stock_size(&guess) == unseen)
        layout_play(&guess, line->moves[played++], guesses->draw_size);
    line->length = played;
    return true;
}
