/* The extension module, on Python's stable ABI. It holds both kernels. */
#include "common/binding.h"

static PyModuleDef_Slot slots[] = {
    {Py_mod_exec, add_multi_pass_members},
    {Py_mod_exec, add_one_pass_members},
    {0},
};

static PyModuleDef definition = {
    PyModuleDef_HEAD_INIT,
    .m_name = "little_forty.solver._kernel",
    .m_slots = slots,
};

PyMODINIT_FUNC PyInit__kernel(void) { return PyModuleDef_Init(&definition); }
