#include "play/clock/evening.h"

#include <glib/gi18n.h>

#include "base/error.h"

static void
renew_kismet (RushCampaign *campaign)
{
  RUSH_EACH (RushCreature, member, campaign->party)
    member->kismet_spent = FALSE;
}

gboolean
rush_play_end_evening (RushPlay *play, GError **error)
{
  RushCampaign *campaign = play->campaign;

  if (!campaign->playing)
    return rush_fail (error, RUSH_ERROR_REFUSED, _ ("No evening has been started"));
  rush_play_log (play, RUSH_LOG_HEADING, _ ("Evening %d ends"), campaign->evening);
  campaign->playing = FALSE;
  campaign->evening_to = (int) rush_log_length (campaign->log);
  renew_kismet (campaign);
  return TRUE;
}

void
rush_play_start_evening (RushPlay *play)
{
  RushCampaign *campaign = play->campaign;

  rush_play_end_evening (play, NULL);
  campaign->evening = MIN (campaign->evening + 1, RUSH_MAX_NUMBER);
  campaign->playing = TRUE;
  campaign->evening_from = (int) rush_log_length (campaign->log);
  campaign->evening_to = 0;
  renew_kismet (campaign);
  rush_play_log (play, RUSH_LOG_HEADING, _ ("Evening %d begins"), campaign->evening);
}
