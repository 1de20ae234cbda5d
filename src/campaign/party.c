#include "campaign/party.h"

#include <glib/gi18n.h>

#include "campaign/fight/order.h"
#include "rules/being/careers.h"
#include "rules/error.h"
#include "rules/words.h"

GHashTable *
rush_campaign_list_names (const RushCampaign *campaign, const RushBeing *except)
{
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) beings = rush_campaign_list_beings (campaign);

  RUSH_EACH (const RushBeing, being, beings)
    if (being != except)
      g_hash_table_add (names, g_utf8_casefold (being->name, -1));
  return names;
}

gboolean
rush_play_name (RushPlay *play, RushBeing *being, const char *name, GError **error)
{
  static const char *const reserved[] = { "party", "monsters", "rolled", NULL };
  g_autoptr (GHashTable) taken = rush_campaign_list_names (play->campaign, being);
  g_autofree char *tidy = rush_text_squeeze (rush_text_clean (name));
  g_autofree char *folded = g_utf8_casefold (tidy, -1);

  if (*tidy == '\0')
    return rush_fail (error, RUSH_ERROR_INVALID, _("A name cannot be empty"));
  if (g_utf8_strlen (tidy, -1) > RUSH_MAX_NAME)
    return rush_fail (error, RUSH_ERROR_LIMIT, _("A name has at most %d letters"), RUSH_MAX_NAME);
  if (g_strv_contains (reserved, folded) || *tidy == '#')
    return rush_fail (error, RUSH_ERROR_INVALID,
                      _("“%s” means something else in a command, so it cannot be a name"), tidy);
  if (g_hash_table_contains (taken, folded))
    return rush_fail (error, RUSH_ERROR_REFUSED, _("Someone is already called %s"), tidy);
  rush_set_text (&being->name, tidy);
  return TRUE;
}

gboolean
rush_play_add_member (RushPlay *play, RushBeing *being, GError **error)
{
  g_autofree char *careers = rush_being_describe_careers (play->rules, being, FALSE);

  being->id = rush_campaign_take_id (play->campaign);
  g_ptr_array_add (play->campaign->party, being);
  if (play->campaign->party->len > RUSH_MAX_PARTY)
    return rush_fail (error, RUSH_ERROR_LIMIT, _("A party holds at most %d"), RUSH_MAX_PARTY);
  rush_play_log (play, RUSH_LOG_MILESTONE,
                 _("%s joins the party: %s, %d HP"), being->name, careers, being->hp_max);
  rush_play_join_round (play, being);
  return TRUE;
}

void
rush_being_leave_fight (RushBeing *being)
{
  being->acted = being->last_blow = being->turning_over = being->earns_xp = FALSE;
  being->attacks_made = being->segment = 0;
  g_clear_pointer (&being->turns_tried, g_strfreev);
  g_clear_pointer (&being->casting, g_free);
}
