/* `Budget`'s measure of how far a search is from success. */

#pragma once

enum { CELLS_PER_WORD = 4 };

static int shortfall(int words_left_over, int cells_lacking) {
    if (cells_lacking < 0) cells_lacking = 0;
    return words_left_over + (cells_lacking + CELLS_PER_WORD - 1) / CELLS_PER_WORD;
}
