/* The kernels' WebAssembly binding, which `client/src/solver/kernel.js` calls.
 *
 * The caller writes a position to `position()`, and then calls one kernel's `load` and one of its
 * searches. `effort` is the per cent of the tuned work that is spent on shortening a win.
 * `line()` has the moves that the last search gave. `__init__.py` defines the macros that hold the
 * tuned weights and the limits. */
#ifndef LITTLE_FORTY_WEBASSEMBLY_H
#define LITTLE_FORTY_WEBASSEMBLY_H

#include "common/budget.h"
#include "common/layout.h"

#define EXPORT(name) __attribute__((export_name(#name)))

extern Layout layout;
extern Line line;

/* Sets `layout`. False unless a game could hold the position. */
bool load_layout(size_t size, int max_talon);

/* With the same memory as the service would give it. */
Budget budget_for(uint32_t positions, double seconds);

#endif
