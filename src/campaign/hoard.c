#include "campaign/hoard.h"

static const RushField find_fields[] = {
  { RUSH_FIELD ("name", TEXT, RushFind, name), .required = TRUE },
  { RUSH_FIELD ("detail", TEXT, RushFind, detail) },
  { RUSH_FIELD ("gem", FLAG, RushFind, is_gem) },
  { RUSH_FIELD ("value", INT, RushFind, value), .most = RUSH_MAX_NUMBER },
  { NULL },
};
const RushShape rush_find_shape = { "find", sizeof (RushFind), find_fields };

static const RushField fields[] = {
  { RUSH_FIELD ("xp", INT, RushHoard, xp), .most = RUSH_MAX_NUMBER },
  { RUSH_FIELD ("gp", INT, RushHoard, gp), .most = RUSH_MAX_NUMBER },
  { RUSH_FIELD ("sp", INT, RushHoard, sp), .most = RUSH_MAX_NUMBER },
  { RUSH_FIELD ("cp", INT, RushHoard, cp), .most = RUSH_MAX_NUMBER },
  { RUSH_FIELD ("find", LIST, RushHoard, finds), .shape = &rush_find_shape, .shared = TRUE },
  { NULL },
};
const RushShape rush_hoard_shape = { "hoard", sizeof (RushHoard), fields };
