"""Options as the compiled search reads them: long integers cut into limbs of 64 bits."""

from array import array

from gridhunt.engine.making.search.choices import Options


class Tables:
    """`records[n]` describes option n. Many are never needed, so the search asks for each."""

    def __init__(self, options: Options, area: int, worth_of_room: list[float]) -> None:
        self._options = options
        self.words = len(options.of_word)
        self.letters = sum(map(len, options.of_word))
        self.cell_limbs = _limbs_in(area)
        self.option_limbs = _limbs_in(options.everything)
        self.worth_of_room = array("d", worth_of_room).tobytes()
        self.records: list[bytes | None] = [None] * len(options.all)
        self._pieces: dict[int, bytes] = {}

    def record(self, number: int) -> bytes:
        """Its word's length, its cells, and the options that it spares and that it crosses."""
        word, _, _, cells = self._options.all[number]
        spared, crossed = self._options.work_out_effect(number)
        return (
            _as_limbs(len(word), 1)
            + _as_limbs(cells, self.cell_limbs)
            + _as_limbs(spared, self.option_limbs)
            + _as_limbs(crossed, self.option_limbs)
        )

    def pieces(self, allowed: int) -> bytes:
        """For each limb in which a word has options: the word's index, the limb's, and its bits."""
        if allowed not in self._pieces:
            pieces = array("Q")
            for word, options in enumerate(self._options.of_word.values()):
                limbs = array("Q", _as_limbs(allowed & options, self.option_limbs))
                for limb in filter(limbs.__getitem__, range(len(limbs))):
                    pieces.extend((word, limb, limbs[limb]))
            self._pieces = {allowed: pieces.tobytes()}
        return self._pieces[allowed]


def _limbs_in(bits: int) -> int:
    return (bits.bit_length() + 63) // 64


def _as_limbs(bits: int, limbs: int) -> bytes:
    return bits.to_bytes(8 * limbs, "little")
