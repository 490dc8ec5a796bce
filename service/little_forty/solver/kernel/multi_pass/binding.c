/* The Python binding of the kernel for Little Forty. */
#include "../common/binding.h"
#include "plan.h"
#include "player.h"
#include "reveal.h"

enum { MAX_BEAM_WIDTH = 100000 };

static int convert_layout(PyObject *object, void *layout) {
    char *bytes;
    Py_ssize_t size;
    if (PyBytes_AsStringAndSize(object, &bytes, &size) < 0) return 0;
    const char *fault = layout_decode(layout, (const uint8_t *)bytes, (size_t)size, MAX_TALON);
    return fault ? refuse(fault) : 1;
}

static int convert_weights(PyObject *object, void *weights) {
    if (!PyTuple_Check(object) || PyTuple_Size(object) != WEIGHT_COUNT)
        return refuse("weights are a tuple with one integer for each of WEIGHT_NAMES");
    for (int index = 0; index < WEIGHT_COUNT; index++) {
        long weight = PyLong_AsLong(PyTuple_GetItem(object, index));
        if (weight == -1 && PyErr_Occurred()) return 0;
        if (weight < -MAX_WEIGHT || weight > MAX_WEIGHT) return refuse("a weight is too large");
        ((Weights *)weights)->of[index] = (int32_t)weight;
    }
    return 1;
}

/* From a tuple: the weights for finding, persisting and shortening, and the beam's width. */
static int convert_strategy(PyObject *object, void *to) {
    Strategy *strategy = to;
    Py_ssize_t beam_width;
    if (!PyArg_Parse(object, "(O&O&O&n)", convert_weights, &strategy->finding, convert_weights,
                     &strategy->persisting, convert_weights, &strategy->shortening, &beam_width) ||
        !check_range(beam_width >= 0 && beam_width <= MAX_BEAM_WIDTH))
        return 0;
    strategy->beam_width = (size_t)beam_width;
    return 1;
}

static PyObject *kernel_solve(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Layout layout;
    Strategy strategy;
    Budget budget;
    if (!PyArg_ParseTuple(arguments, "O&O&O&", convert_layout, &layout, convert_strategy, &strategy,
                          convert_limits, &budget))
        return NULL;
    Line line;
    budget.caller = PyEval_SaveThread();
    Verdict verdict = solve(&layout, &strategy, &budget, &line);
    PyEval_RestoreThread(budget.caller);
    return build_solution(verdict, &line, &budget);
}

static PyObject *kernel_plan(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Layout layout;
    Strategy strategy;
    Weights planning;
    Budget budget;
    if (!PyArg_ParseTuple(arguments, "O&O&O&O&", convert_layout, &layout, convert_strategy, &strategy,
                          convert_weights, &planning, convert_limits, &budget) ||
        !check_range(layout_stock_size(&layout)))
        return NULL;
    Line line;
    budget.caller = PyEval_SaveThread();
    bool is_won = plan(&layout, &strategy, &planning, &budget, &line);
    PyEval_RestoreThread(budget.caller);
    return build_plan(is_won, &line, &budget);
}

static PyObject *kernel_reveal(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Layout layout;
    Weights planning;
    if (!PyArg_ParseTuple(arguments, "O&O&", convert_layout, &layout, convert_weights, &planning) ||
        !check_range(layout_stock_size(&layout)))
        return NULL;
    Line line;
    Budget budget = budget_of(CHOOSING_POSITIONS, SMALL_MEMORY, INFINITY);
    Py_BEGIN_ALLOW_THREADS
    choose_reveal(&layout, &planning, &planning, &budget, &line);
    Py_END_ALLOW_THREADS
    return PyBytes_FromStringAndSize((const char *)line.moves, (Py_ssize_t)(line.length * sizeof(Move)));
}

/* For each distinct position in the table: its talon, redeals and foundations. */
static PyObject *list_reached(const Table *table) {
    PyObject *reached = PyList_New(0);
    for (uint32_t index = 0; reached && index < table->capacity; index++) {
        const Node *node = node_in(table, (const Entry *)table->entries.items + index);
        if (!node) continue;
        const Position *position = &node->position;
        PyObject *item = Py_BuildValue("Kiy#", (unsigned long long)position->talon,
                                       position->redeals, position->home, (Py_ssize_t)FOUNDATIONS);
        if (!item || PyList_Append(reached, item) < 0) Py_CLEAR(reached);
        Py_XDECREF(item);
    }
    return reached;
}

static PyObject *kernel_explore(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Layout layout;
    Weights weights;
    int selection;
    Budget budget;
    if (!PyArg_ParseTuple(arguments, "O&O&iO&", convert_layout, &layout, convert_weights, &weights,
                          &selection, convert_positions, &budget) ||
        !check_range(selection >= EVERY_STEP && selection <= BORROWING_STEPS))
        return NULL;
    Search *search = PyMem_Calloc(1, sizeof *search);
    if (!search) return PyErr_NoMemory();
    Line line;
    search->game = (Game){.layout = &layout, .budget = &budget};
    Outcome outcome = search_reset(search, &weights, (Selection)selection)
                          ? search_best_first(search, UINT64_MAX, &line)
                          : ABANDONED;
    PyObject *reached = outcome == EXHAUSTED ? list_reached(&search->table) : PyList_New(0);
    search_free(search);
    PyMem_Free(search);
    return Py_BuildValue("iN", (int)verdict_of(outcome), reached);
}

static PyObject *spell_steps(const Game *game) {
    Step *steps = PyMem_Malloc(MAX_STEPS * sizeof(Step));
    if (!steps) return PyErr_NoMemory();
    int count = list_steps(game, &game->start, EVERY_STEP, steps);
    PyObject *spelled = PyList_New(count);
    for (int index = 0; spelled && index < count; index++) {
        Move moves[MAX_STOPS + 1];
        int turns = steps[index].stop.turns;
        spell_turns(&game->start, turns, moves);
        moves[turns] = steps[index].move;
        PyObject *bytes =
            PyBytes_FromStringAndSize((const char *)moves, (turns + 1) * sizeof(Move));
        if (!bytes || PyList_SetItem(spelled, index, bytes) < 0) Py_CLEAR(spelled);
    }
    PyMem_Free(steps);
    return spelled;
}

static PyObject *kernel_steps(PyObject *Py_UNUSED(module), PyObject *encoded) {
    Layout layout;
    if (!convert_layout(encoded, &layout)) return NULL;
    Budget budget = budget_of(0, SMALL_MEMORY, 0);
    Game game = {.layout = &layout, .budget = &budget};
    PyObject *steps = game_reset(&game, &(Weights){0}) ? spell_steps(&game) : PyErr_NoMemory();
    game_free(&game);
    return steps;
}

static PyObject *kernel_grade(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Layout layout;
    Scale scale;
    Grade found;
    if (!PyArg_ParseTuple(arguments, "O&iii", convert_layout, &layout, &scale.haste, &scale.easy,
                          &scale.medium) ||
        !check_range(scale.haste >= 0 && scale.haste <= 100))
        return NULL;
    Py_BEGIN_ALLOW_THREADS
    found = grade(&layout, &scale);
    Py_END_ALLOW_THREADS
    return build_grade(found);
}

static PyMethodDef methods[] = {
    {"solve", kernel_solve, METH_VARARGS, "Searches a position within the given limits."},
    {"plan", kernel_plan, METH_VARARGS, "Chooses the moves up to the next stock card."},
    {"grade", kernel_grade, METH_VARARGS, "Grades a deal by the simple player's wins."},
    {"reveal", kernel_reveal, METH_VARARGS, "Makes a plan's quick choice alone."},
    {"explore", kernel_explore, METH_VARARGS, "Runs one search with one selection of steps."},
    {"steps", kernel_steps, METH_O, "Every move of cards, each after the turns that it needs."},
    {0},
};

int add_multi_pass_members(PyObject *module) {
#define WEIGHT_NAME(name) #name " "
    int status = PyModule_AddStringConstant(module, "WEIGHT_NAMES", FOR_EACH_WEIGHT(WEIGHT_NAME));
    return status < 0 ? status : PyModule_AddFunctions(module, methods);
}
