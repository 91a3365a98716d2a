// Leaves the pose out of the visited set.
// Likely mistake: the pose is left out of the visited set; a cell must be visited once for each pose.
#define MISTAKE_MADE "visits a cell once"
#include "../right.cpp"
