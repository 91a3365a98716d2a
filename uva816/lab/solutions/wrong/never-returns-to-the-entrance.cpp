// Marks the entrance as visited with the first heading.
// Likely mistake: the entrance is marked as visited; a route may come back through it with any heading.
#define MISTAKE_MADE "never returns to the entrance"
#include "../right.cpp"
