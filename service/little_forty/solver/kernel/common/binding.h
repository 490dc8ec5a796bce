/* What the Python bindings of both kernels share. */
#ifndef LITTLE_FORTY_BINDING_H
#define LITTLE_FORTY_BINDING_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <math.h>

#include "budget.h"
#include "moves.h"

enum { SMALL_MEMORY = 64 << 20 };

/* Each kernel's binding.c adds its functions and constants to the module. */
int add_multi_pass_members(PyObject *module);
int add_one_pass_members(PyObject *module);

static inline int refuse(const char *reason) {
    PyErr_SetString(PyExc_ValueError, reason);
    return 0;
}

/* False, with an error set, unless these limits and the caller's `others` are in range. */
static inline bool check_limits(bool others, Py_ssize_t positions, Py_ssize_t bytes, double seconds) {
    return (others && positions >= 0 && bytes >= 0 && bytes <= INT32_MAX && seconds >= 0) ||
           refuse("a limit is out of range");
}

/* NULL if a signal's handler raised during the search. */
static inline PyObject *build_solution(Verdict verdict, const Line *line, const Budget *budget) {
    if (PyErr_Occurred()) return NULL;
    return Py_BuildValue("iy#nn", (int)verdict, (const char *)line->moves,
                         (Py_ssize_t)(line->length * sizeof(Move)), (Py_ssize_t)budget->positions,
                         (Py_ssize_t)budget->peak_bytes);
}

/* Takes the GIL back for a moment, so that Ctrl-C ends a long search. */
static inline bool has_raised_from_signal(void *released_thread) {
    PyThreadState **thread = released_thread;
    PyEval_RestoreThread(*thread);
    bool has_raised = PyErr_CheckSignals() < 0;
    *thread = PyEval_SaveThread();
    return has_raised;
}

#endif
