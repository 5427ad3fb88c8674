"""Placements as the compiled search reads them: long integers cut into limbs of 64 bits."""

from array import array

from gridhunt.engine.making.search.placements import Placements


class Tables:
    """`records[n]` describes placement n. Many are never needed, so the search asks for each."""

    def __init__(self, placements: Placements, area: int, worth_of_room: list[float]) -> None:
        self._placements = placements
        self.words = len(placements.of_word)
        self.letters = sum(map(len, placements.of_word))
        self.cell_limbs = _limbs_in(area)
        self.placement_limbs = _limbs_in(placements.everything)
        self.worth_of_room = array("d", worth_of_room).tobytes()
        self.records: list[bytes | None] = [None] * len(placements.all)
        self._pieces: dict[int, bytes] = {}

    def record(self, number: int) -> bytes:
        """Its word's length, its cells, and the placements that it spares and that it crosses."""
        word, _, _, cells = self._placements.all[number]
        spared, crossed = self._placements.work_out_effect(number)
        return (
            _as_limbs(len(word), 1)
            + _as_limbs(cells, self.cell_limbs)
            + _as_limbs(spared, self.placement_limbs)
            + _as_limbs(crossed, self.placement_limbs)
        )

    def pieces(self, allowed: int) -> bytes:
        """For each limb that has a word's placements: the word's index, the limb's, its bits."""
        if allowed not in self._pieces:
            pieces = array("Q")
            for word, placements in enumerate(self._placements.of_word.values()):
                limbs = array("Q", _as_limbs(allowed & placements, self.placement_limbs))
                for limb in filter(limbs.__getitem__, range(len(limbs))):
                    pieces.extend((word, limb, limbs[limb]))
            self._pieces = {allowed: pieces.tobytes()}
        return self._pieces[allowed]


def _limbs_in(bits: int) -> int:
    return (bits.bit_length() + 63) // 64


def _as_limbs(bits: int, limbs: int) -> bytes:
    return bits.to_bytes(8 * limbs, "little")
