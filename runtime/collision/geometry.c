#include "collision/geometry.h"
