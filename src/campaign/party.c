#include "campaign/party.h"

#include <glib/gi18n.h>
#include <string.h>

#include "campaign/fight/order.h"
#include "campaign/magic/servitors.h"
#include "rules/being/careers.h"
#include "rules/being/cautions.h"
#include "rules/being/hit-points.h"
#include "rules/being/spellcraft.h"
#include "rules/error.h"
#include "rules/fight/turning.h"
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

char *
rush_member_short_name (const RushCampaign *campaign, const RushBeing *member)
{
  /* Translators: words that come before a name, but that nobody is called by. */
  g_auto (GStrv) titles = g_strsplit (_ ("Brother Sister Father Mother Friar Sir Dame Lord Lady "
                                         "Master Mistress Captain Old Young Little Big The"),
                                      " ", -1);
  g_auto (GStrv) words = g_strsplit (member->name, " ", -1);
  GStrv word = words;

  if (*word == NULL)
    return g_strdup (member->name);
  while (word[1] != NULL && rush_words_has (titles, *word))
    word++;
  RUSH_EACH (const RushBeing, other, campaign->party)
    if (other != member && strstr (other->name, *word) != NULL)
      return g_strdup (member->name);
  return g_strdup (*word);
}

const RushRace *
rush_name_split_race (const RushRules *rules, const char *name, char **rest)
{
  const char *space = name != NULL ? strrchr (name, ' ') : NULL;
  const RushRace *race =
      rush_rulebook_find (rules->book, RUSH_KIND_RACE, space != NULL ? space + 1 : name);

  *rest = race != NULL && space != NULL ? g_strndup (name, space - name) : NULL;
  return race;
}

gboolean
rush_play_name (RushPlay *play, RushBeing *being, const char *name, GError **error)
{
  static const char *const reserved[] = { "party", "monsters", "rolled", NULL };
  g_autoptr (GHashTable) taken = rush_campaign_list_names (play->campaign, being);
  g_autofree char *tidy = rush_text_squeeze (rush_text_clean (name));
  g_autofree char *folded = g_utf8_casefold (tidy, -1);

  if (*tidy == '\0')
    return rush_fail (error, RUSH_ERROR_INVALID, _ ("A name cannot be empty"));
  if (g_utf8_strlen (tidy, -1) > RUSH_MAX_NAME)
    return rush_fail (error, RUSH_ERROR_LIMIT, _ ("A name has at most %d letters"), RUSH_MAX_NAME);
  if (g_strv_contains (reserved, folded) || *tidy == '#')
    return rush_fail (error, RUSH_ERROR_INVALID,
                      _ ("“%s” means something else in a command, so it cannot be a name"), tidy);
  if (g_hash_table_contains (taken, folded))
    return rush_fail (error, RUSH_ERROR_REFUSED, _ ("Someone is already called %s"), tidy);
  rush_set_text (&being->name, tidy);
  return TRUE;
}

void
rush_play_roll_first_hp (RushPlay *play, RushBeing *being)
{
  gsize shown = play->working->len;

  being->hp_max = rush_being_roll_hp (play->rules, being, play->roller, play->working);
  rush_play_label_working (play, shown, _ ("Hit points"));
}

gboolean
rush_play_flesh_out (RushPlay *play, RushBeing *being, const char *name, const RushArgs *args,
                     GError **error)
{
  gboolean has_hp = rush_args_find (args, "hp") != NULL || rush_args_find (args, "hp-max") != NULL;

  being->hp = being->hp_max = RUSH_MAX_HP;
  if (!rush_play_name (play, being, name, error) || !rush_play_edit (play, being, args, error))
    return FALSE;
  if (has_hp && being->hp_max == RUSH_MAX_HP && being->hp < 1)
    return rush_fail (error, RUSH_ERROR_INVALID, _ ("A new character has 1 hit point at least"));
  if (!has_hp)
    {
      rush_play_roll_first_hp (play, being);
      being->hp = MIN (being->hp, being->hp_max);
    }
  rush_being_grant_first_spells (play->rules, being);
  return TRUE;
}

int
rush_member_count_hirelings (const RushCampaign *campaign, const RushBeing *member)
{
  int count = 0;

  RUSH_EACH (const RushBeing, other, campaign->party)
    count += other->role == RUSH_ROLE_HIRELING && !other->dead && other->master == member->id
             && other != member;
  return count;
}

static GPtrArray *
list_cautions (const RushCampaign *campaign, const RushBeing *member)
{
  GPtrArray *cautions = rush_being_list_cautions (&campaign->rules, member);
  const RushBeing *employer = member->role == RUSH_ROLE_HIRELING
                                  ? rush_campaign_find_being (campaign, member->master)
                                  : member;
  int most =
      employer != NULL ? rush_being_score_figure (&campaign->rules, employer, "cha-hirelings") : 0;
  char *misalignment = rush_turning_describe_misalignment (&campaign->rules, member);

  if (misalignment != NULL)
    g_ptr_array_add (cautions, misalignment);
  if (rush_servitors_kept (campaign, member) > rush_servitors_limit (member))
    {
      g_autofree char *kept = rush_servitors_describe (campaign, member);

      /* Translators: hit dice, as in “4 of 3 HD”. */
      g_ptr_array_add (cautions,
                       g_strdup_printf (_ ("More servitors than the level allows: %s"), kept));
    }
  if (most > 0 && rush_member_count_hirelings (campaign, employer) > most)
    g_ptr_array_add (cautions,
                     g_strdup_printf (ngettext ("%s’s Charisma allows only %d hireling",
                                                "%s’s Charisma allows only %d hirelings", most),
                                      employer->name, most));
  return cautions;
}

GPtrArray *
rush_member_list_cautions (const RushCampaign *campaign, const RushBeing *member)
{
  return member != NULL && member->role != RUSH_ROLE_MONSTER
             ? list_cautions (campaign, member)
             : g_ptr_array_new_with_free_func (g_free);
}

void
rush_play_warn_of_cautions (RushPlay *play, const RushBeing *member, GPtrArray *known)
{
  g_autoptr (GPtrArray) cautions = rush_member_list_cautions (play->campaign, member);

  RUSH_EACH (const char, caution, cautions)
    if (known == NULL || !g_ptr_array_find_with_equal_func (known, caution, g_str_equal, NULL))
      rush_play_log (play, RUSH_LOG_WARNING, "%s: %s", member->name, caution);
}

gboolean
rush_play_add_member (RushPlay *play, RushBeing *being, GError **error)
{
  g_autofree char *careers = rush_being_describe_careers (play->rules, being, FALSE);

  being->id = rush_campaign_take_id (play->campaign);
  g_ptr_array_add (play->campaign->party, being);
  if (play->campaign->party->len > RUSH_MAX_PARTY)
    return rush_fail (error, RUSH_ERROR_LIMIT, _ ("A party holds at most %d"), RUSH_MAX_PARTY);
  rush_play_log (play, RUSH_LOG_MILESTONE, _ ("%s joins the party: %s, %d HP"), being->name,
                 careers, being->hp_max);
  rush_play_tell_players (play, _ ("%s joins the party: %s"), being->name, careers);
  rush_play_warn_of_cautions (play, being, NULL);
  rush_play_join_round (play, being);
  return TRUE;
}

void
rush_being_leave_fight (RushBeing *being)
{
  being->acted = being->last_blow = being->turning_over = being->earns_xp = FALSE;
  being->attacks_made = being->segment = 0;
  being->sits_out = FALSE;
  g_clear_pointer (&being->turns_tried, g_strfreev);
  g_clear_pointer (&being->casting, g_free);
}
