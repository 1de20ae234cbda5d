#include "campaign/hoard.h"

static const RushField item_fields[] = {
  { RUSH_FIELD ("name", TEXT, RushTreasureItem, name), .required = TRUE },
  { RUSH_FIELD ("detail", TEXT, RushTreasureItem, detail) },
  { RUSH_FIELD ("gem", FLAG, RushTreasureItem, is_gem) },
  { RUSH_FIELD ("value", INT, RushTreasureItem, value), .most = RUSH_MAX_NUMBER },
  { NULL },
};
const RushRecordType rush_treasure_item_type = { "find", sizeof (RushTreasureItem), item_fields };

static const RushField fields[] = {
  { RUSH_FIELD ("xp", INT, RushHoard, xp), .most = RUSH_MAX_NUMBER },
  { RUSH_FIELD ("gp", INT, RushHoard, gp), .most = RUSH_MAX_NUMBER },
  { RUSH_FIELD ("sp", INT, RushHoard, sp), .most = RUSH_MAX_NUMBER },
  { RUSH_FIELD ("cp", INT, RushHoard, cp), .most = RUSH_MAX_NUMBER },
  { RUSH_FIELD ("find", LIST, RushHoard, items), .record_type = &rush_treasure_item_type,
    .shared = TRUE },
  { NULL },
};
const RushRecordType rush_hoard_type = { "hoard", sizeof (RushHoard), fields };
