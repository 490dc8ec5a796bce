/* An exhaustive search of outlines: positions that forget which parent a movable card lies on.
 * docs/proofs.md has the argument. */
#ifndef LITTLE_FORTY_ONE_PASS_OUTLINE_H
#define LITTLE_FORTY_ONE_PASS_OUTLINE_H

#include "../common/budget.h"
#include "state.h"

/* WINNABLE says only that some outline is won, so that no larger search of them would help. The
 * answer is UNKNOWN once `until` positions have been generated. */
Verdict search_outlines(const Deal *deal, Budget *budget, uint64_t until);

#endif
