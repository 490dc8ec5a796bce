#include "budget.h"

#include <stdlib.h>
#include <time.h>

enum { CALLS_PER_CLOCK_READING = 32 };
static const double SECONDS_PER_POLL = 0.1;

#ifdef __wasm__
__attribute__((import_name("clock_seconds"))) double clock_seconds(void);
#else
static double clock_seconds(void) {
    struct timespec now;
#ifdef CLOCK_MONOTONIC
    clock_gettime(CLOCK_MONOTONIC, &now);
#else
    timespec_get(&now, TIME_UTC);
#endif
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}
#endif

Budget budget_of(uint64_t max_positions, size_t max_bytes, double max_seconds) {
    double now = clock_seconds();
    return (Budget){
        .max_positions = max_positions,
        .max_bytes = max_bytes,
        .deadline = now + max_seconds,
        .now = now,
        .next_poll = now + SECONDS_PER_POLL,
        .stopped = max_seconds <= 0,
    };
}

Budget budget_part(const Budget *whole, uint64_t positions) {
    uint64_t left = whole->max_positions - whole->positions;
    Budget part = *whole;
    part.max_positions = positions < left ? positions : left;
    part.positions = 0;
    return part;
}

void budget_charge(Budget *whole, const Budget *part) {
    uint64_t left = whole->max_positions - whole->positions;
    whole->positions += part->positions < left ? part->positions : left;
    whole->now = clock_seconds();
    whole->stopped |= part->stopped || whole->now >= whole->deadline;
}

bool budget_allows(Budget *budget, uint64_t until) {
    if (++budget->calls_since_clock == CALLS_PER_CLOCK_READING && !budget->stopped) {
        budget->calls_since_clock = 0;
        double now = budget->now = clock_seconds();
        budget->stopped = now >= budget->deadline;
        if (now >= budget->next_poll && budget->is_interrupted) {
            budget->next_poll = now + SECONDS_PER_POLL;
            budget->stopped |= budget->is_interrupted(budget->caller);
        }
    }
    return !budget->stopped && budget->positions < until &&
           budget->positions < budget->max_positions;
}

bool buffer_grow(Buffer *buffer, size_t bytes, Budget *budget) {
    size_t available = budget->max_bytes - budget->bytes + buffer->bytes;
    if (bytes > available) return false;
    /* Half as much again, not double, keeps the peak close to what is used. */
    size_t roomy = buffer->bytes + buffer->bytes / 2;
    if (roomy > bytes && roomy <= available) bytes = roomy;
    void *items = realloc(buffer->items, bytes);
    if (!items) return false;
    budget->bytes += bytes - buffer->bytes;
    if (budget->bytes > budget->peak_bytes) budget->peak_bytes = budget->bytes;
    *buffer = (Buffer){items, bytes};
    return true;
}

void buffer_free(Buffer *buffer, Budget *budget) {
    free(buffer->items);
    budget->bytes -= buffer->bytes;
    *buffer = (Buffer){0};
}
