/* Carries values between Python and `ejecting.h`. Its one caller, ejector.py, is trusted. */

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "ejecting.h"

WITH_AVX2 static void eject_with_avx2(Ejector *self, int steps, int nearest) {
    eject(self, steps, nearest);
}

static bool read_words(Ejector *self, PyObject *words, const int *slots) {
    for (int i = 0; i < PyTuple_GET_SIZE(words); i++) {
        Word *word = self->words_end++;
        Py_ssize_t spelling_size, closed_size, joins_size;
        if (!PyArg_ParseTuple(PyTuple_GET_ITEM(words, i), "y#y#y#", &word->spelling, &spelling_size,
                              &word->closed, &closed_size, &word->joins, &joins_size))
            return false;
        word->length = spelling_size / sizeof(Letter) / 2;
        word->own_worth = worth_of_length(word->length);
        word->joins_end = word->joins + joins_size / sizeof(Join);
        word->slot = word->last_slot = NOWHERE;
        self->left_over++;
        if (slots[i] != NOWHERE) put(self, word, slots[i]);
    }
    return true;
}

static PyObject *call_eject(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Ejector *self = PyMem_Calloc(1, sizeof(Ejector));
    if (!self) return PyErr_NoMemory();
    Axis *axes = self->axes;
    PyObject *words, *result = NULL;
    Py_buffer slots;
    unsigned long long seed;
    int steps, nearest;
    if (!PyArg_ParseTuple(arguments, "(ii(iiii))O!w*Kii", &self->cells, &self->most_cells,
                          &axes[0].step, &axes[1].step, &axes[2].step, &axes[3].step,
                          &PyTuple_Type, &words, &slots, &seed, &steps, &nearest)) {
        PyMem_Free(self);
        return NULL;
    }
    self->chance = seed;
    self->words = self->words_end = PyMem_Calloc(PyTuple_GET_SIZE(words), sizeof(Word));
    if (!self->words) {
        PyErr_NoMemory();
    } else if (self->cells > MOST_CELLS || self->cells % MOST_LANES) {
        PyErr_SetString(PyExc_ValueError, "The grid has a wrong size.");
    } else if (read_words(self, words, slots.buf)) {
        Py_BEGIN_ALLOW_THREADS
        (has_avx2() ? eject_with_avx2 : eject)(self, steps, nearest);
        Py_END_ALLOW_THREADS
        int *slot = slots.buf;
        for (const Word *word = self->words; word < self->words_end; word++) *slot++ = word->slot;
        result = Py_BuildValue("ii", self->now, self->cells_taken);
    }
    PyBuffer_Release(&slots);
    PyMem_Free(self->words);
    PyMem_Free(self);
    return result;
}

static PyMethodDef methods[] = {{"eject", call_eject, METH_VARARGS, NULL}, {0}};
static PyModuleDef module = {PyModuleDef_HEAD_INIT, .m_name = "_ejecting", .m_methods = methods};

PyMODINIT_FUNC PyInit__ejecting(void) { return PyModuleDef_Init(&module); }
