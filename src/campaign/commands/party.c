/* Who is in the party, and in what order. */
#include "campaign/party.h"

#include <glib/gi18n.h>
#include <string.h>

#include "campaign/callings.h"
#include "campaign/commands/sets.h"
#include "campaign/creation.h"
#include "campaign/fight/spawn.h"
#include "campaign/health.h"
#include "rules/being/careers.h"
#include "rules/being/levels.h"
#include "rules/being/muster.h"
#include "rules/being/traits.h"
#include "rules/error.h"

/* Whoever has the most room for another hireling; 0 if the party has no character. */
static int
likeliest_employer (const RushCampaign *campaign)
{
  int best_room = G_MININT;
  int id = 0;

  RUSH_EACH (const RushBeing, member, campaign->party)
    {
      int room = rush_being_score_figure (&campaign->rules, member, "cha-hirelings")
                 - rush_member_count_hirelings (campaign, member);

      if (member->role == RUSH_ROLE_CHARACTER && !rush_being_is_away (&campaign->rules, member)
          && room > best_room)
        {
          best_room = room;
          id = member->id;
        }
    }
  return id;
}

static gboolean
enrol (RushPlay *play, const RushArgs *args, const char *class_ids, RushRole role, GError **error)
{
  g_autoptr (RushBeing) being = rush_being_new_classed (play->rules, class_ids, 1);
  const char *name = rush_args_text (args, "NEW-NAME");
  const RushRace *race =
      rush_rulebook_find (play->rules->book, RUSH_KIND_RACE, rush_args_text (args, "RACE"));
  g_autofree char *own_name = NULL;

  if (race == NULL && rush_args_find (args, "race") == NULL && strchr (name, ' ') != NULL)
    race = rush_name_split_race (play->rules, name, &own_name);
  if (race != NULL)
    {
      rush_set_text (&being->race, race->entry.id);
      rush_being_settle_classes (play->rules, being);
    }

  being->role = role;
  if (role == RUSH_ROLE_HIRELING)
    being->master = likeliest_employer (play->campaign);
  return rush_play_flesh_out (play, being, own_name != NULL ? own_name : name, args, error)
         && rush_play_add_member (play, g_steal_pointer (&being), error);
}

static gboolean
run_add (RushPlay *play, const RushArgs *args, GError **error)
{
  return enrol (play, args, rush_args_text (args, "CLASSES"), RUSH_ROLE_CHARACTER, error);
}

static gboolean
run_hire (RushPlay *play, const RushArgs *args, GError **error)
{
  const char *class_id = rush_args_text (args, "CLASSES");

  if (class_id == NULL)
    class_id = rush_rules_hired_class (play->rules);
  if (class_id == NULL)
    return rush_fail (error, RUSH_ERROR_REFUSED,
                      _ ("This game has no class for hirelings, so name one"));
  return enrol (play, args, class_id, RUSH_ROLE_HIRELING, error);
}

static gboolean
run_set (RushPlay *play, const RushArgs *args, GError **error)
{
  RushBeing *being = rush_args_being (args, "NAME");
  g_autoptr (GString) changes = g_string_new (NULL);
  g_autofree char *name = g_strdup (being->name);
  g_autoptr (GPtrArray) known = rush_member_list_cautions (play->campaign, being);
  int hp = being->hp;

  RUSH_EACH (const RushArg, arg, args)
    if (arg->is_option)
      g_string_append_printf (changes, "%s%s %s", changes->len > 0 ? ", " : "", arg->key,
                              g_str_equal (arg->key, "notes") ? "…" : arg->text);
  if (changes->len == 0)
    return rush_fail (error, RUSH_ERROR_INVALID, _ ("Say what to set, as in “hp=8” or “str=15”"));
  if (!rush_play_edit (play, being, args, error))
    return FALSE;
  rush_play_log (play, RUSH_LOG_NOTE, "%s: %s", name, changes->str);
  rush_play_warn_of_cautions (play, being, known);
  if (being->hp < hp && being->hp <= rush_being_death_at (play->rules, being))
    rush_play_slay (play, being);
  return TRUE;
}

static gboolean
run_remove (RushPlay *play, const RushArgs *args, GError **error)
{
  RUSH_EACH (RushBeing, being, rush_args_beings (args, "WHO"))
    {
      rush_play_log (play, RUSH_LOG_NOTE,
                     being->role == RUSH_ROLE_MONSTER ? _ ("%s is removed")
                                                      : _ ("%s leaves the party"),
                     being->name);
      rush_play_remove (play, being);
    }
  return TRUE;
}

static void
move_member (GPtrArray *party, RushBeing *member, guint place)
{
  guint from = 0;

  g_ptr_array_find (party, member, &from);
  g_ptr_array_steal_index (party, from);
  g_ptr_array_insert (party, (int) MIN (place, party->len), member);
}

static gboolean
log_order (RushPlay *play)
{
  g_autoptr (GString) names = g_string_new (NULL);

  RUSH_EACH (const RushBeing, member, play->campaign->party)
    g_string_append_printf (names, "%s%s", member_index > 0 ? ", " : "", member->name);
  rush_play_log (play, RUSH_LOG_NOTE, _ ("Marching order: %s"), names->str);
  return TRUE;
}

static gboolean
run_march (RushPlay *play, const RushArgs *args, GError **error)
{
  RUSH_EACH (RushBeing, member, rush_args_beings (args, "MEMBERS"))
    move_member (play->campaign->party, member, member_index);
  return log_order (play);
}

static gboolean
run_move (RushPlay *play, const RushArgs *args, GError **error)
{
  move_member (play->campaign->party, rush_args_being (args, "MEMBER"),
               rush_args_number (args, "COUNT", 1) - 1);
  return log_order (play);
}

static gboolean
mark_absent (RushPlay *play, const GPtrArray *members, gboolean absent)
{
  RUSH_EACH (RushBeing, member, members)
    if (member->absent != absent)
      {
        member->absent = absent;
        rush_play_log (play, RUSH_LOG_NOTE, absent ? _ ("%s is absent") : _ ("%s is back"),
                       member->name);
      }
  return TRUE;
}

static gboolean
run_absent (RushPlay *play, const RushArgs *args, GError **error)
{
  return mark_absent (play, rush_args_beings (args, "MEMBERS"), TRUE);
}

static gboolean
run_present (RushPlay *play, const RushArgs *args, GError **error)
{
  /* "party" leaves the absent out, which here would be no use. */
  gboolean everyone = g_str_equal (rush_args_text (args, "MEMBERS"), "party");

  return mark_absent (play, everyone ? play->campaign->party : rush_args_beings (args, "MEMBERS"),
                      FALSE);
}

static const RushCommand commands[] = {
  { "add NEW-NAME CLASSES [RACE] [KEY=VALUE…]", N_ ("Add a character"), run_add },
  { "create [CLASSES] [kit=yes|no] [KEY=VALUE…]", N_ ("Roll up a character"), rush_play_create },
  { "create NEW-NAME [CLASSES] [kit=yes|no] [KEY=VALUE…]",
    N_ ("Roll up a character with that name"), rush_play_create },
  { "hire NEW-NAME CLASSES RACE [KEY=VALUE…]", N_ ("Add a hireling"), run_hire },
  { "hire NEW-NAME [CLASSES] [KEY=VALUE…]", N_ ("Add a hireling"), run_hire },
  { "set NAME [KEY=VALUE…]", N_ ("Edit by hand"), run_set },
  { "remove WHO…", N_ ("Remove from the party or the encounter"), run_remove },
  { "march MEMBERS…", N_ ("Put at the head of the marching order"), run_march },
  { "move MEMBER COUNT", N_ ("Move to a place in the marching order"), run_move },
  { "absent MEMBERS…", N_ ("Mark as absent"), run_absent },
  { "present MEMBERS…", N_ ("Mark as present"), run_present },
  { NULL },
};
const RushCommandSet rush_party_commands = { N_ ("The Party"), commands };
