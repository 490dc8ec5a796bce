/* What the Python bindings of both kernels share. */
#ifndef LITTLE_FORTY_BINDING_H
#define LITTLE_FORTY_BINDING_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <math.h>

#include "budget.h"
#include "moves.h"

/* Each kernel's binding.c adds its functions and constants to the module. */
int add_multi_pass_members(PyObject *module);
int add_one_pass_members(PyObject *module);

static inline int refuse(const char *reason) {
    PyErr_SetString(PyExc_ValueError, reason);
    return 0;
}

/* False, with an error set, unless the caller's limits are in range. */
static inline bool check_range(bool is_in_range) {
    return is_in_range || refuse("a limit is out of range");
}

/* Takes the GIL back for a moment, so that Ctrl-C ends a long search. */
static inline bool has_raised_from_signal(void *released_thread) {
    PyEval_RestoreThread(released_thread);
    bool has_raised = PyErr_CheckSignals() < 0;
    PyEval_SaveThread();
    return has_raised;
}

/* From a tuple of positions, bytes and seconds. Set `caller` to the thread that releases the GIL. */
static inline int convert_limits(PyObject *object, void *to) {
    Py_ssize_t positions, bytes;
    double seconds;
    if (!PyArg_Parse(object, "(nnd)", &positions, &bytes, &seconds) ||
        !check_range(positions >= 0 && bytes >= 0 && bytes <= INT32_MAX && seconds >= 0))
        return 0;
    *(Budget *)to = budget_of((uint64_t)positions, (size_t)bytes, seconds);
    ((Budget *)to)->is_interrupted = has_raised_from_signal;
    return 1;
}

/* From a number of positions, for a part of a search that runs alone. */
static inline int convert_positions(PyObject *object, void *budget) {
    Py_ssize_t positions;
    if (!PyArg_Parse(object, "n", &positions) || !check_range(positions >= 0)) return 0;
    *(Budget *)budget = budget_of((uint64_t)positions, SMALL_MEMORY, INFINITY);
    return 1;
}

/* NULL if a signal's handler raised during the search. */
static inline PyObject *build_solution(Verdict verdict, const Line *line, const Budget *budget) {
    if (PyErr_Occurred()) return NULL;
    return Py_BuildValue("iy#nn", (int)verdict, (const char *)line->moves,
                         (Py_ssize_t)(line->length * sizeof(Move)), (Py_ssize_t)budget->positions,
                         (Py_ssize_t)budget->peak_bytes);
}

/* The answer of a plan: its moves, whether a guess is won after them, and the positions spent. */
static inline PyObject *build_plan(bool is_won, const Line *line, const Budget *budget) {
    if (PyErr_Occurred()) return NULL;
    return Py_BuildValue("y#Nn", (const char *)line->moves, (Py_ssize_t)(line->length * sizeof(Move)),
                         PyBool_FromLong(is_won), (Py_ssize_t)budget->positions);
}

static inline PyObject *build_grade(Grade grade) {
    return grade == UNGRADED ? PyErr_NoMemory() : PyLong_FromLong(grade - EASY);
}

#endif
