/* The limits of one call: positions, memory, time, and the caller's wish to stop. */
#ifndef LITTLE_FORTY_BUDGET_H
#define LITTLE_FORTY_BUDGET_H

#include "cards.h"

typedef struct {
    uint64_t positions;     /* generated so far */
    uint64_t max_positions;
    size_t bytes, peak_bytes, max_bytes;
    double deadline;        /* on clock_seconds() */
    bool (*is_interrupted)(void *caller); /* may be NULL; asked ten times a second */
    void *caller;
    bool stopped;           /* by the deadline or the caller */
    uint32_t calls_since_clock;
    double now, next_poll;  /* `now` is the clock's last reading */
} Budget;

/* A block of equal items that grows as needed, charged to a budget. */
typedef struct {
    void *items;
    size_t bytes;
} Buffer;

/* Enough for any part of a search that runs alone. */
enum { SMALL_MEMORY = 64 << 20 };

Budget budget_of(uint64_t max_positions, size_t max_bytes, double max_seconds);

/* The budget of one of several searches: so many positions if they are left, and the same deadline. */
Budget budget_part(const Budget *whole, uint64_t positions);

/* Counts what a part has spent, and stops the whole if its time is up. */
void budget_charge(Budget *whole, const Budget *part);

/* Whether work may go on, for a phase that ends once `until` positions have been generated. */
bool budget_allows(Budget *budget, uint64_t until);

/* Where a part of the budget ends. */
typedef struct {
    uint64_t positions;
    double deadline;
} Share;

enum { SPARE_TIME_PARTS = 15 };

/* The first of so many equal parts of what is left. Some time is kept back, since a thread can be
 * paused just before its deadline. */
static inline Share budget_share(const Budget *budget, int parts) {
    uint64_t positions = (budget->max_positions - budget->positions) / (uint64_t)parts;
    double seconds = (budget->deadline - budget->now) / (parts + SPARE_TIME_PARTS);
    return (Share){budget->positions + positions, budget->now + seconds};
}

bool buffer_grow(Buffer *buffer, size_t bytes, Budget *budget);
void buffer_free(Buffer *buffer, Budget *budget);

/* False if memory ran out, which leaves the buffer as it was. */
static inline bool buffer_reserve(Buffer *buffer, size_t bytes, Budget *budget) {
    return bytes <= buffer->bytes || buffer_grow(buffer, bytes, budget);
}

/* Counts one position, unless that would pass the limit. */
static inline bool budget_spend(Budget *budget) {
    if (budget->positions >= budget->max_positions) return false;
    budget->positions++;
    return true;
}

#endif
