#include "reference/Meanings.h"

void lockstep::defineThlo(Meanings &) {}
