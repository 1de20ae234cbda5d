/* Starts and ends an evening of play. */
#pragma once

#include "play/play.h"

/* Both renew Kismet. Starting an evening ends one that is still running. */
void rush_play_start_evening (RushPlay *play);
gboolean rush_play_end_evening (RushPlay *play, GError **error);
