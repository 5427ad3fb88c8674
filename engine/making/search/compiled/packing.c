/* Carries values between Python and `packing.h`. Its one caller, packer.py, is trusted. */

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "packing.h"
#include "processor.h"

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "Limbs arrive as little-endian bytes."
#endif

typedef struct {
    Search search; /* first, so that a pointer to it is a pointer to the call */
    PyObject *records, *make_record;
} Call;

/* As `Tables.pieces` writes them. */
typedef struct {
    Limb word, limb, placements;
} Allowed;

static bool look_up(Search *search, int number, Placement *placement) {
    Call *call = (Call *)search;
    PyObject *record = PyList_GET_ITEM(call->records, number);
    if (record == Py_None) {
        record = PyObject_CallFunction(call->make_record, "i", number);
        if (!record || PyList_SetItem(call->records, number, record) < 0) return false;
    }
    const Limb *limbs = (const Limb *)PyBytes_AS_STRING(record);
    placement->length = limbs[0];
    placement->cells = limbs + 1;
    placement->spared = placement->cells + search->cell_limbs;
    placement->crossed = placement->spared + search->placement_limbs;
    return true;
}

WITH_AVX2 static bool improve_with_avx2(Search *search, Packing *packing, Packing *other) {
    return improve(search, packing, other);
}

static PyObject *call_improve(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Call call = {0};
    Search *search = &call.search;
    Packing packing;
    const Allowed *allowed;
    const char *chosen, *chance;
    Py_ssize_t worth_size, allowed_size, chosen_size, chance_size;
    if (!PyArg_ParseTuple(
            arguments, "(iiiy#)(O!Oii)y#(y#ii)y#(ddi)",
            &search->words, &search->letters, &search->most_cells,
            &search->worth_of_room, &worth_size,
            &PyList_Type, &call.records, &call.make_record,
            &search->cell_limbs, &search->placement_limbs,
            &allowed, &allowed_size,
            &chosen, &chosen_size, &packing.cells_taken, &packing.cost,
            &chance, &chance_size,
            &search->step_cost, &search->steps_allowed, &search->nearest))
        return NULL;
    packing.count = chosen_size / sizeof(int);
    if (chance_size != sizeof(Chance) || packing.count > search->words)
        return PyErr_Format(PyExc_ValueError, "The random state or the packing has a wrong size.");
    memcpy(&search->chance, chance, sizeof(Chance));

    int count = allowed_size / sizeof(Allowed);
    Piece *pieces = PyMem_Calloc(2 * count + 1, sizeof(Piece));
    int *numbers = PyMem_Calloc(2 * search->words, sizeof(int));
    search->offers = PyMem_Calloc(count, sizeof(Offer));
    search->taken = PyMem_Calloc(search->cell_limbs, sizeof(Limb));
    PyObject *result = NULL;
    if (pieces && numbers && search->offers && search->taken) {
        for (int i = 0; i < count; i++, allowed++)
            pieces[i] = (Piece){allowed->placements, .limb = allowed->limb, .word = allowed->word};
        search->allowed = (Pieces){pieces, pieces + count};
        search->pieces.first = pieces + count;
        packing.chosen = memcpy(numbers, chosen, chosen_size);
        Packing other = {.chosen = numbers + search->words};
        if ((has_avx2() ? improve_with_avx2 : improve)(search, &packing, &other))
            result = Py_BuildValue(
                "y#ily#", packing.chosen, (Py_ssize_t)(packing.count * sizeof(int)),
                packing.cells_taken, search->steps, &search->chance, chance_size);
    } else {
        PyErr_NoMemory();
    }
    PyMem_Free(pieces);
    PyMem_Free(numbers);
    PyMem_Free(search->offers);
    PyMem_Free(search->taken);
    return result;
}

static PyMethodDef methods[] = {{"improve", call_improve, METH_VARARGS, NULL}, {0}};
static PyModuleDef module = {PyModuleDef_HEAD_INIT, .m_name = "_packing", .m_methods = methods};

PyMODINIT_FUNC PyInit__packing(void) { return PyModuleDef_Init(&module); }
