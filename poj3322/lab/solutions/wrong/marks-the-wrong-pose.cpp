// Marks the upright pose as visited, however the block starts.
// Likely mistake: the wrong pose is marked as visited at the start, so the block never rests there in that pose.
#define MISTAKE_MADE "marks the wrong pose"
#include "../right.cpp"
