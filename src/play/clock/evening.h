/* An evening of play. */
#pragma once

#include "play/play.h"

/* Either renews Kismet. Starting one ends any that is still running. */
void rush_play_start_evening (RushPlay *play);
gboolean rush_play_end_evening (RushPlay *play, GError **error);
