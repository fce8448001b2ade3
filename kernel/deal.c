/* A deal from its number. */
#include "core/dealing.h"

void fc_deal(fc_board *board, int numbering, uint64_t number, uint32_t high) {
    uint8_t dealt[52];
    if (numbering == FC_PYSOL && (high || number >= 32000)) shuffle_as_pysol(dealt, number, high);
    else shuffle(dealt, numbering, number);
    lay_out(board, dealt);
}
