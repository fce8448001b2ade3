/* The searches once more, for the games that build on any suit. */
#define PARENTS 4
#include "phases.h"

bool begin_on_any_suit(fc_search *s) { return begin(s); }

int advance_on_any_suit(fc_search *s, uint64_t until) { return advance(s, until); }
