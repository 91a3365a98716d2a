// MISTAKE("name") holds in the one wrong solution that defines MISTAKE_MADE as that name.
#pragma once
#include <cstring>

#ifndef MISTAKE_MADE
#define MISTAKE_MADE ""
#endif
#define MISTAKE(name) (std::strcmp(MISTAKE_MADE, name) == 0)
