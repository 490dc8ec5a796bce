/* The Python binding of the kernel for Little Forty, whose stock is turned in several passes. */
#ifndef LITTLE_FORTY_MULTI_PASS_BINDING_H
#define LITTLE_FORTY_MULTI_PASS_BINDING_H

#include "../shared/binding.h"

int add_multi_pass_members(PyObject *module);

#endif
