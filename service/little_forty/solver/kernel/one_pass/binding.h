/* The Python binding of the kernel for one-pass games. */
#ifndef LITTLE_FORTY_ONE_PASS_BINDING_H
#define LITTLE_FORTY_ONE_PASS_BINDING_H

#include "../shared/binding.h"

int add_one_pass_members(PyObject *module);

#endif
