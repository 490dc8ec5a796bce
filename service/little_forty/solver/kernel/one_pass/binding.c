/* The Python binding of the kernel for one-pass games. */
#include "../common/binding.h"

#include <string.h>

#include "outline.h"
#include "plan.h"
#include "player.h"
#include "solve.h"

enum { MAX_PLAYER_QUOTA = 100000 };

/* From a tuple: the layout's bytes, the number of piles, and whether they build in suit. */
static int decode(PyObject *object, Layout *layout, Deal *deal) {
    const char *bytes;
    Py_ssize_t size;
    int pile_count, builds_in_suit;
    if (!PyArg_Parse(object, "(y#ip)", &bytes, &size, &pile_count, &builds_in_suit)) return 0;
    const char *fault = layout_decode(layout, (const uint8_t *)bytes, (size_t)size, MAX_ONE_PASS_TALON);
    if (!fault) fault = deal_decode(deal, layout, pile_count, builds_in_suit);
    return fault ? refuse(fault) : 1;
}

static int convert_deal(PyObject *object, void *deal) { return decode(object, &(Layout){0}, deal); }

/* From a tuple: the network's bytes, and those of the plain evaluation's weights. */
static int convert_guide(PyObject *object, void *to) {
    Guide *guide = to;
    const char *network, *weights;
    Py_ssize_t network_size, weights_size;
    if (!PyArg_Parse(object, "(y#y#)", &network, &network_size, &weights, &weights_size)) return 0;
    guide->network = (const Network *)network;
    if (network_size != sizeof(Network) || !network_is_valid(guide->network))
        return refuse("the network has the wrong size, or a weight is too large");
    if (weights_size != sizeof guide->weights) return refuse("there is a weight for each term");
    memcpy(guide->weights, weights, sizeof guide->weights);
    return 1;
}

static bool decode_player(PyObject *encoded, int quota, Layout *layout, FairPlayer *player) {
    Deal deal;
    if (!decode(encoded, layout, &deal) || !check_range(quota > 0 && quota <= MAX_PLAYER_QUOTA))
        return false;
    player->pile_count = deal.pile_count;
    player->builds_in_suit = deal.builds_in_suit;
    player->quota = (uint32_t)quota;
    return true;
}

static PyObject *kernel_solve(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Deal deal;
    Guide guide;
    Py_ssize_t shortening;
    Budget budget;
    if (!PyArg_ParseTuple(arguments, "O&O&nO&", convert_deal, &deal, convert_guide, &guide,
                          &shortening, convert_limits, &budget) ||
        !check_range(shortening >= 0))
        return NULL;
    Line line;
    budget.caller = PyEval_SaveThread();
    Verdict verdict = solve_one_pass(&deal, &guide, (uint64_t)shortening, &budget, &line);
    PyEval_RestoreThread(budget.caller);
    return build_solution(verdict, &line, &budget);
}

static PyObject *kernel_prove(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Deal deal;
    Guide guide;
    Budget budget;
    if (!PyArg_ParseTuple(arguments, "O&O&O&", convert_deal, &deal, convert_guide, &guide, convert_positions, &budget))
        return NULL;
    Sweep sweep = {.deal = &deal, .guide = &guide, .budget = &budget};
    SweepOutcome outcome = sweep_run(&sweep, proof_policy(UINT32_MAX));
    sweep_free(&sweep);
    Verdict verdict = outcome == SWEEP_WON ? WINNABLE : outcome == SWEEP_EXHAUSTED ? UNWINNABLE : UNKNOWN;
    return PyLong_FromLong(verdict);
}

static PyObject *kernel_outlines(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Deal deal;
    Budget budget;
    if (!PyArg_ParseTuple(arguments, "O&O&", convert_deal, &deal, convert_positions, &budget))
        return NULL;
    return PyLong_FromLong(search_outlines(&deal, &budget, UINT64_MAX));
}

static PyObject *kernel_beam(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Deal deal;
    Guide guide;
    Budget budget;
    if (!PyArg_ParseTuple(arguments, "O&O&O&", convert_deal, &deal, convert_guide, &guide, convert_positions, &budget))
        return NULL;
    return PyLong_FromLong(beam_cards_home(&deal, &guide, &budget));
}

static PyObject *kernel_plan(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *deal;
    Layout layout;
    FairPlayer player;
    int quota;
    Budget budget;
    if (!PyArg_ParseTuple(arguments, "OO&iO&", &deal, convert_guide, &player.guide, &quota,
                          convert_limits, &budget) ||
        !decode_player(deal, quota, &layout, &player) || !check_range(layout_stock_size(&layout)))
        return NULL;
    Line line;
    budget.caller = PyEval_SaveThread();
    bool is_won = plan_one_pass(&layout, &player, &budget, &line);
    PyEval_RestoreThread(budget.caller);
    return line.length ? build_plan(is_won, &line, &budget) : PyErr_NoMemory();
}

static PyObject *kernel_grade(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *deal;
    Layout layout;
    FairPlayer player;
    int quota, medium_wins;
    if (!PyArg_ParseTuple(arguments, "OO&ii", &deal, convert_guide, &player.guide, &quota, &medium_wins) ||
        !decode_player(deal, quota, &layout, &player))
        return NULL;
    Budget budget = budget_of(UINT64_MAX, SMALL_MEMORY, INFINITY);
    PyThreadState *thread = PyEval_SaveThread();
    Grade found = grade_one_pass(&layout, &player, medium_wins, &budget);
    PyEval_RestoreThread(thread);
    return build_grade(found);
}

static PyObject *kernel_practise(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Deal deal;
    Guide guide;
    int quota;
    if (!PyArg_ParseTuple(arguments, "O&O&i", convert_deal, &deal, convert_guide, &guide, &quota) ||
        !check_range(quota > 0 && quota <= MAX_PLAYER_QUOTA))
        return NULL;
    Episode episode;
    Budget budget = budget_of(UINT64_MAX, SMALL_MEMORY, INFINITY);
    PyThreadState *thread = PyEval_SaveThread();
    bool has_played = play_episode(&deal, &guide, (uint32_t)quota, &budget, &episode);
    PyEval_RestoreThread(thread);
    if (!has_played) return PyErr_NoMemory();
    return Py_BuildValue("iy#y#", episode.cards_home, (const char *)episode.numbers,
                         (Py_ssize_t)(episode.number_count * sizeof(uint16_t)),
                         (const char *)episode.sizes, (Py_ssize_t)(episode.size_count * sizeof(uint16_t)));
}

static PyMethodDef methods[] = {
    {"one_pass_solve", kernel_solve, METH_VARARGS, "Searches a position within the given limits."},
    {"one_pass_prove", kernel_prove, METH_VARARGS, "Runs the exhaustive search alone."},
    {"one_pass_outlines", kernel_outlines, METH_VARARGS, "Runs the search of outlines alone."},
    {"one_pass_beam", kernel_beam, METH_VARARGS, "Runs one beam alone."},
    {"one_pass_plan", kernel_plan, METH_VARARGS, "Chooses the moves up to the next draw."},
    {"one_pass_grade", kernel_grade, METH_VARARGS, "Grades a deal by how fair players fare."},
    {"one_pass_practise", kernel_practise, METH_VARARGS, "Plays a game to learn from."},
    {0},
};

int add_one_pass_members(PyObject *module) {
#define FEATURE_SHAPE(name, first, second, third) first, second, third,
    static const uint8_t shapes[] = {FOR_EACH_FEATURE(FEATURE_SHAPE)};
    PyObject *bytes = PyBytes_FromStringAndSize((const char *)shapes, sizeof shapes);
    int status = PyModule_AddObjectRef(module, "FEATURE_SHAPES", bytes);
    Py_XDECREF(bytes);
#define TERM_NAME(name) #name " "
    if (!status) status = PyModule_AddStringConstant(module, "TERM_NAMES", FOR_EACH_TERM(TERM_NAME));
    return status < 0 ? status : PyModule_AddFunctions(module, methods);
}
