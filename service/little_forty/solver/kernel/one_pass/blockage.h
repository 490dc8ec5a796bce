/* A quick test for a lost position: whether no pile can ever be emptied. */
#ifndef LITTLE_FORTY_ONE_PASS_BLOCKAGE_H
#define LITTLE_FORTY_ONE_PASS_BLOCKAGE_H

#include "state.h"

/* True is a proof, and false says nothing. blockage.c has the argument. */
bool is_blocked(const Deal *deal, const State *state);

#endif
