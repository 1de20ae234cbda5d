/* A meter is a bar with its value, as in "HP ████░ 9/11". Meters in one column line up. */
#pragma once

#include <gtk/gtk.h>

/* Hit points are a solid bar and the others a row of pips, so colour is not all that parts them. */
typedef enum
{
  RUSH_METER_HP,
  RUSH_METER_SANITY,
  RUSH_METER_MAGIC,
} RushMeterKind;

#define RUSH_TYPE_METER (rush_meter_get_type ())
G_DECLARE_FINAL_TYPE (RushMeter, rush_meter, RUSH, METER, GtkBox)

/* A meter made by a template shows hit points, with no caption, until rush_meter_set_kind(). */
GtkWidget *rush_meter_new (RushMeterKind kind, gboolean captioned);
void rush_meter_set_kind (RushMeter *self, RushMeterKind kind, gboolean captioned);

/* @value may lie outside 0 to @most. The same values again cost nothing. */
void rush_meter_set (RushMeter *self, int value, int most);
