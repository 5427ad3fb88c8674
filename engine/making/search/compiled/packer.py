"""A `Packer` that hands its rounds to the compiled search."""

from array import array
from functools import cached_property

from gridhunt.engine.making.search.compiled._packing import improve
from gridhunt.engine.making.search.compiled.tables import Tables
from gridhunt.engine.making.search.packer import Packer, Packing

# A few milliseconds, after which other threads and Ctrl-C get their turn.
STEPS_AT_A_TIME = 3_000


class CompiledPacker(Packer):
    """Finds the very packing that `Packer` would, and gives up at the very same step."""

    @cached_property
    def _tables(self) -> Tables:
        return Tables(self._placements, self._empty.area, self._worth_of_room)

    def _improve(self, packing: Packing) -> Packing:
        tables, budget = self._tables, self.budget
        version, state, spare_gauss = self._chance.getstate()
        numbers, cells_taken, steps, new_state = improve(
            (tables.words, tables.letters, self._most_cells, tables.worth_of_room),
            (tables.records, tables.record, tables.cell_limbs, tables.placement_limbs),
            tables.pieces(self._allowed),
            (array("i", packing.chosen).tobytes(), packing.cells_taken, packing.cost),
            array("I", state).tobytes(),
            (self._step_cost, min(STEPS_AT_A_TIME, budget.remaining), budget.nearest),
        )
        self._chance.setstate((version, tuple(array("I", new_state)), spare_gauss))
        budget.spent += steps
        chosen = array("i", numbers).tolist()
        placed = {self._placements.all[number].word for number in chosen}
        left_over = [word for word in self._placements.of_word if word not in placed]
        return Packing(chosen, left_over, cells_taken)
