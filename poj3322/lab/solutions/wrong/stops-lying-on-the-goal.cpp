// Does not roll on from a block that lies on O.
// Likely mistake: the search goes no further once the block lies on the goal; it may roll on from there.
#define MISTAKE_MADE "stops lying on the goal"
#include "../right.cpp"
