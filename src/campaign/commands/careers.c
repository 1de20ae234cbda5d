/* Gaining levels, and changing class. */
#include "rules/being/careers.h"

#include <glib/gi18n.h>

#include "campaign/commands/sets.h"
#include "campaign/health.h"
#include "campaign/party.h"
#include "rules/being/levels.h"
#include "rules/being/spellcraft.h"
#include "rules/being/traits.h"
#include "rules/error.h"
#include "rules/words.h"

/* The class that the line names, or else the first that is ready for a level. */
static RushCareer *
choose_career (const RushRules *rules, const RushArgs *args, GError **error)
{
  const RushBeing *member = rush_args_being (args, "MEMBER");
  const RushArg *class = rush_args_find (args, "CLASS");
  RushCareer *chosen = class != NULL ? rush_being_find_career (member, class->text) : NULL;

  RUSH_EACH (RushCareer, career, member->careers)
    if (class == NULL && chosen == NULL && rush_career_can_advance (rules, career))
      chosen = career;
  if (class == NULL && chosen == NULL)
    chosen = rush_being_career (member);
  if (chosen == NULL)
    rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s has no such class"), member->name);
  return chosen;
}

static gboolean
run_level (RushPlay *play, const RushArgs *args, GError **error)
{
  RushBeing *member = rush_args_being (args, "MEMBER");
  RushCareer *career = choose_career (play->rules, args, error);
  int before = member->hp_max;
  int needed;

  if (career == NULL || !rush_being_check_alive (member, error))
    return FALSE;
  needed = rush_career_xp_for (play->rules, career, career->level + 1);
  if (needed <= 0 || career->former)
    return rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s goes no higher as %s"), member->name,
                      rush_career_title (play->rules, career));
  if (career->xp < needed)
    return rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s needs %d more XP for level %d"),
                      member->name, needed - career->xp, career->level + 1);

  rush_being_advance (play->rules, member, career, play->roller, play->working);
  rush_play_log (play, RUSH_LOG_MILESTONE,
                 member->hp_max > before ? _ ("%s reaches %s %d, and now has %d HP")
                                         : _ ("%s reaches %s %d, and still has %d HP"),
                 member->name, rush_career_title (play->rules, career), career->level,
                 member->hp_max);
  /* Translators: a name, a class and a level. */
  rush_play_tell_players (play, _ ("%s reaches %s %d"), member->name,
                          rush_career_title (play->rules, career), career->level);
  rush_play_warn_of_cautions (play, member, NULL);
  return TRUE;
}

static gboolean
start_class (RushPlay *play, RushBeing *member)
{
  g_autofree char *careers = rush_being_describe_careers (play->rules, member, FALSE);

  rush_being_grant_first_spells (play->rules, member);
  rush_play_log (play, RUSH_LOG_MILESTONE, _ ("%s is now %s, with %d HP"), member->name, careers,
                 member->hp_max);
  rush_play_tell_players (play, _ ("%s is now %s"), member->name, careers);
  rush_play_warn_of_cautions (play, member, NULL);
  return TRUE;
}

static gboolean
run_become (RushPlay *play, const RushArgs *args, GError **error)
{
  RushBeing *member = rush_args_being (args, "MEMBER");
  const RushArg *class = rush_args_find (args, "CLASS");
  const RushTrait *graduates = rush_being_trait (play->rules, member, "graduates");

  if (!rush_being_check_alive (member, error))
    return FALSE;
  if (graduates == NULL || !rush_words_has (graduates->against, class->text))
    return rush_fail (
        error, RUSH_ERROR_REFUSED,
        _ ("The rules do not let %s change to %s now; “set” with “class=” does it anyway"),
        member->name, class->label);
  rush_being_change_class (play->rules, member, class->text, play->roller, play->working);
  return start_class (play, member);
}

static gboolean
run_dual (RushPlay *play, const RushArgs *args, GError **error)
{
  RushBeing *member = rush_args_being (args, "MEMBER");
  const RushArg *class = rush_args_find (args, "CLASS");

  if (!rush_being_check_alive (member, error))
    return FALSE;
  if (member->careers->len != 1 || rush_being_find_career (member, class->text) != NULL)
    return rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s can add a second class only to one other"),
                      member->name);
  rush_being_take_second_class (play->rules, member, class->text, play->roller, play->working);
  return start_class (play, member);
}

static gboolean
run_adventure (RushPlay *play, const RushArgs *args, GError **error)
{
  RushBeing *member = rush_args_being (args, "MEMBER");
  const RushCareer *career = choose_career (play->rules, args, error);

  if (career == NULL)
    return FALSE;
  if (rush_being_trait (play->rules, member, "switches-class") == NULL)
    return rush_fail (error, RUSH_ERROR_REFUSED,
                      _ ("%s does not choose a class for each adventure"), member->name);
  rush_being_adventure_as (member, career);
  rush_play_log (play, RUSH_LOG_NOTE, _ ("%s adventures as %s %d"), member->name,
                 rush_career_title (play->rules, career), career->level);
  return TRUE;
}

static gboolean
run_kismet (RushPlay *play, const RushArgs *args, GError **error)
{
  RushBeing *member = rush_args_being (args, "MEMBER");
  const char *ability = rush_args_text (args, "WORDS");

  if (!rush_being_check_alive (member, error))
    return FALSE;
  if (rush_being_trait (play->rules, member, "kismet") == NULL)
    return rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s has no Kismet"), member->name);
  if (member->kismet_spent)
    return rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s has used Kismet this evening"),
                      member->name);
  member->kismet_spent = TRUE;
  if (ability != NULL)
    rush_play_announce (play, member, _ ("%s calls on Kismet: %s"), member->name, ability);
  else
    rush_play_announce (play, member, _ ("%s calls on Kismet"), member->name);
  return TRUE;
}

static const RushCommand commands[] = {
  { "level [up] MEMBER [CLASS]", N_ ("Gain the level that experience has earned"), run_level },
  { "become MEMBER CLASS", N_ ("Leave a humble class for another"), run_become },
  { "dual MEMBER CLASS", N_ ("Take up a second class"), run_dual },
  { "adventure MEMBER [as] CLASS", N_ ("Choose the class for this adventure"), run_adventure },
  { "kismet MEMBER [WORDS]", N_ ("Borrow a minor ability of another class"), run_kismet },
  { NULL },
};
const RushCommandSet rush_career_commands = { N_ ("Levels and Classes"), commands };
