#include "campaign/projection.h"

static const RushField fields[] = {
  { NULL },
};
const RushShape rush_projection_shape = { "projection", sizeof (RushProjection), fields };
