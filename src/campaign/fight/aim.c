#include "campaign/fight/aim.h"

#include <glib/gi18n.h>
#include <math.h>

#include "campaign/fight/attack.h"
#include "campaign/fight/roster.h"
#include "campaign/health.h"
#include "rules/being/saves.h"
#include "rules/being/traits.h"

static gboolean
is_able (const RushAim *self, const RushBeing *being)
{
  return rush_being_check_able (&self->campaign->rules, being, NULL);
}

static gboolean
is_present (const RushAim *self, const RushBeing *being)
{
  return !rush_being_is_out (&self->campaign->rules, being);
}

gboolean
rush_aim_has_picked (const RushAim *self, int id)
{
  return g_hash_table_contains (self->ids, GINT_TO_POINTER (id));
}

/* The first of the picked who has yet to act; or NULL. */
static RushBeing *
find_waiting (const RushAim *self)
{
  RUSH_EACH (RushBeing, being, self->picked)
    if (!being->acted && is_able (self, being))
      return being;
  return NULL;
}

/* One who is picked alone may attack out of turn: the referee outranks the program. */
static RushBeing *
find_attacker (const RushAim *self)
{
  return self->ways->len > 0 ? g_ptr_array_index (self->picked, 0) : find_waiting (self);
}

static gboolean
is_foe (const RushAim *self, const RushBeing *being)
{
  return self->picked->len > 0 && is_present (self, being) && !rush_aim_has_picked (self, being->id)
         && rush_being_is_friend (being) != rush_being_is_friend (self->picked->pdata[0]);
}

/* Those whom @id names, as in a command. */
static GPtrArray *
list_named (const RushAim *self, int id)
{
  RushBeing *one = rush_campaign_find_being (self->campaign, id);
  GPtrArray *named =
      id == RUSH_AIM_PARTY ? rush_order_list_party (self->campaign) : g_ptr_array_new ();

  if (one != NULL)
    g_ptr_array_add (named, one);
  else
    RUSH_EACH (RushBeing, monster, self->campaign->encounter->monsters)
      if (monster->group == id && rush_being_is_in_fight (&self->campaign->rules, monster))
        g_ptr_array_add (named, monster);
  return named;
}

/* Works out all that follows from the set of ids. */
static void
settle (RushAim *self)
{
  g_autoptr (GPtrArray) beings = rush_campaign_list_beings (self->campaign);
  const RushBeing *target = rush_campaign_find_being (self->campaign, self->target);

  g_ptr_array_set_size (self->picked, 0);
  RUSH_EACH (RushBeing, being, beings)
    if (rush_aim_has_picked (self, being->id))
      g_ptr_array_add (self->picked, being);

  g_ptr_array_set_size (self->ways, 0);
  self->way = 0;
  if (self->picked->len == 1 && is_able (self, self->picked->pdata[0]))
    {
      const RushBeing *being = g_ptr_array_index (self->picked, 0);
      const char *habit = g_hash_table_lookup (self->habits, GINT_TO_POINTER (being->id));

      g_ptr_array_unref (self->ways);
      self->ways = rush_being_list_ways (&self->campaign->rules, being);
      RUSH_EACH (const RushWay, way, self->ways)
        if (g_strcmp0 (way->label, habit) == 0)
          self->way = way_index;
    }

  if (target != NULL && is_foe (self, target))
    return;
  self->target = 0;
  RUSH_EACH (const RushBeing, being, beings)
    if (self->target == 0 && is_foe (self, being))
      self->target = being->id;
}

static void
pick_whose_turn (RushAim *self)
{
  g_autoptr (GPtrArray) beings = rush_campaign_list_beings (self->campaign);
  const RushBeing *first = NULL;

  g_hash_table_remove_all (self->ids);
  self->by_hand = FALSE;
  RUSH_EACH (const RushBeing, being, beings)
    if ((first == NULL || (first->group != 0 && being->group == first->group))
        && rush_order_turn (self->campaign, being) == RUSH_TURN_NOW)
      {
        first = first != NULL ? first : being;
        g_hash_table_add (self->ids, GINT_TO_POINTER (being->id));
      }
}

static gboolean
is_same_turn (const RushEncounter *one, const RushEncounter *other)
{
  return one->round == other->round && one->phase == other->phase && one->turn == other->turn;
}

void
rush_aim_follow (RushAim *self, const RushCampaign *campaign)
{
  g_autoptr (RushCampaign) before = (RushCampaign *) self->campaign;
  gboolean was_waiting = find_waiting (self) != NULL;
  const RushWay *way = self->ways->len > 0 ? g_ptr_array_index (self->ways, self->way) : NULL;

  /* A backstab is for one blow, where a bow stays in hand. */
  if (way != NULL && way->kind == RUSH_WAY_BACKSTAB)
    g_hash_table_remove (self->habits, GINT_TO_POINTER (find_attacker (self)->id));

  self->campaign = rush_record_ref (campaign);
  settle (self);
  if (self->by_hand && self->picked->len > 0
      && is_same_turn (before->encounter, campaign->encounter)
      && (!was_waiting || find_waiting (self) != NULL))
    return;
  pick_whose_turn (self);
  settle (self);
}

RushAim *
rush_aim_new (const RushCampaign *campaign)
{
  RushAim *self = g_new0 (RushAim, 1);

  self->campaign = rush_record_ref (campaign);
  self->picked = g_ptr_array_new ();
  self->ways = g_ptr_array_new ();
  self->ids = g_hash_table_new (NULL, NULL);
  self->habits = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  rush_aim_follow (self, campaign);
  return self;
}

void
rush_aim_free (RushAim *self)
{
  g_ptr_array_unref (self->picked);
  g_ptr_array_unref (self->ways);
  g_hash_table_unref (self->ids);
  g_hash_table_unref (self->habits);
  rush_record_unref ((gpointer) self->campaign);
  g_free (self);
}

static void
pick_between (RushAim *self, const RushBeing *one, const RushBeing *other)
{
  g_autoptr (GPtrArray) beings = rush_campaign_list_beings (self->campaign);
  guint ends[2] = { 0 };

  g_ptr_array_find (beings, one, &ends[0]);
  g_ptr_array_find (beings, other, &ends[1]);
  for (guint i = MIN (ends[0], ends[1]); i < MAX (ends[0], ends[1]); i++)
    if (is_present (self, beings->pdata[i]))
      g_hash_table_add (self->ids, GINT_TO_POINTER (((RushBeing *) beings->pdata[i])->id));
}

void
rush_aim_pick (RushAim *self, int id, RushPicking how)
{
  g_autoptr (GPtrArray) named = list_named (self, id);
  gboolean drops;

  /* Whoever was picked for having the turn, or to attack these, is no part of what is gathered. */
  if (how == RUSH_PICK_ONLY || !self->by_hand
      || (!self->gathering && named->len > 0 && is_foe (self, named->pdata[0])))
    g_hash_table_remove_all (self->ids);
  else if (how == RUSH_PICK_UP_TO && named->len > 0 && self->picked->len > 0)
    pick_between (self, self->picked->pdata[self->picked->len - 1], named->pdata[0]);

  drops = how == RUSH_PICK_TOO && named->len > 0
          && rush_aim_has_picked (self, ((RushBeing *) named->pdata[0])->id);
  RUSH_EACH (const RushBeing, being, named)
    if (drops)
      g_hash_table_remove (self->ids, GINT_TO_POINTER (being->id));
    else
      g_hash_table_add (self->ids, GINT_TO_POINTER (being->id));
  self->by_hand = TRUE;
  self->gathering = how != RUSH_PICK_ONLY;
  settle (self);
}

void
rush_aim_choose_way (RushAim *self, guint way)
{
  if (way >= self->ways->len)
    return;
  self->way = way;
  g_hash_table_insert (self->habits, GINT_TO_POINTER (find_attacker (self)->id),
                       g_strdup (((RushWay *) self->ways->pdata[way])->label));
}

/* The id of the next after @from that @fits, or @from if there is none. */
static int
step_from (const RushAim *self, int from, int step,
           gboolean (*fits) (const RushAim *self, const RushBeing *being))
{
  g_autoptr (GPtrArray) beings = rush_campaign_list_beings (self->campaign);
  guint at = step > 0 ? beings->len - 1 : 0;

  RUSH_EACH (const RushBeing, being, beings)
    if (being->id == from)
      at = being_index;
  for (guint i = 0; i < beings->len; i++)
    {
      at = (at + beings->len + step) % beings->len;
      if (fits (self, beings->pdata[at]))
        return ((RushBeing *) beings->pdata[at])->id;
    }
  return from;
}

void
rush_aim_step_pick (RushAim *self, int step)
{
  const RushBeing *first = self->picked->len > 0 ? self->picked->pdata[0] : NULL;

  /* A group steps to its own first, so that each of them is in reach. */
  if (self->picked->len > 1 && step > 0)
    rush_aim_pick (self, first->id, RUSH_PICK_ONLY);
  else
    rush_aim_pick (self, step_from (self, first != NULL ? first->id : 0, step, is_able),
                   RUSH_PICK_ONLY);
}

void
rush_aim_step_target (RushAim *self, int step)
{
  self->target = step_from (self, self->target, step, is_foe);
}

/* The group that they all belong to; or NULL. */
static const RushGroup *
common_group (const RushAim *self)
{
  int id = ((RushBeing *) self->picked->pdata[0])->group;

  RUSH_EACH (const RushBeing, being, self->picked)
    if (being->group != id)
      return NULL;
  return rush_encounter_find_group (self->campaign->encounter, id);
}

static gboolean
has_picked_exactly (const RushAim *self, int id)
{
  g_autoptr (GPtrArray) named = list_named (self, id);

  RUSH_EACH (const RushBeing, being, named)
    if (!rush_aim_has_picked (self, being->id))
      return FALSE;
  return named->len == self->picked->len;
}

char *
rush_aim_who (const RushAim *self)
{
  const RushGroup *group = self->picked->len > 1 ? common_group (self) : NULL;
  GString *who;

  if (self->picked->len == 0)
    return NULL;
  if (group != NULL && has_picked_exactly (self, group->id))
    return g_strdup_printf ("#%d", group->id);
  who = g_string_new (NULL);
  RUSH_EACH (const RushBeing, being, self->picked)
    g_string_append_printf (who, "%s#%d", being_index > 0 ? " " : "", being->id);
  return g_string_free (who, FALSE);
}

char *
rush_aim_title (const RushAim *self)
{
  guint count = self->picked->len;

  if (count <= 1)
    return count == 1 ? g_strdup (((RushBeing *) self->picked->pdata[0])->name) : NULL;
  if (common_group (self) != NULL)
    return g_strdup_printf ("%s × %u", common_group (self)->name, count);
  if (has_picked_exactly (self, RUSH_AIM_PARTY))
    return g_strdup (_ ("The party"));
  return g_strdup_printf (ngettext ("%u picked", "%u picked", count), count);
}

static void
write_assault (GString *line, const RushAim *self, int id)
{
  g_autofree char *who = rush_aim_who (self);

  if (id != 0)
    g_string_printf (line, "assault %s on #%d", who, id);
  else
    g_string_printf (line, "assault %s at random", who);
  if (self->modifier != 0)
    g_string_append_printf (line, " mod=%d", self->modifier);
}

static void
write_swing (GString *line, const RushAim *self, const RushSwing *swing, int with)
{
  if (self->damage > 0 && !self->has_d20)
    g_string_printf (line, "hit #%d #%d %d", swing->attacker->id, swing->target->id, self->damage);
  else
    {
      g_string_printf (line, "%s #%d #%d", swing->backstab ? "backstab" : "attack",
                       swing->attacker->id, swing->target->id);
      if (self->modifier != 0)
        g_string_append_printf (line, " mod=%d", self->modifier);
      if (self->damage > 0)
        g_string_append_printf (line, " damage=%d", self->damage);
    }
  if (with != 0)
    g_string_append_printf (line, " with=#%d", with);
}

static char *
describe_attack (const RushAim *self, const char *target, double chance, gboolean futile)
{
  g_autofree char *title = rush_aim_title (self);
  int needed = RUSH_D20 + 1 - (int) round (chance * RUSH_D20);

  if (futile)
    return g_strdup_printf (_ ("%s attacks %s with a weapon that cannot harm it"), title, target);
  if (needed > RUSH_D20)
    return g_strdup_printf (_ ("%s attacks %s, and cannot hit"), title, target);
  return g_strdup_printf (_ ("%s attacks %s, and hits on %d or more"), title, target, needed);
}

RushOffer *
rush_aim_attack (const RushAim *self, int id)
{
  static const RushWay together = { RUSH_WAY_ALL };
  const RushWay *way = self->ways->len > 0 ? g_ptr_array_index (self->ways, self->way) : &together;
  const RushGroup *group = rush_encounter_find_group (self->campaign->encounter, id);
  RushSwing swing = { find_attacker (self), .with = way->with, .modifier = self->modifier,
                      .backstab = way->kind == RUSH_WAY_BACKSTAB };
  g_autoptr (GPtrArray) targets = list_named (self, id != 0 ? id : self->target);
  g_autoptr (GString) line = g_string_new (NULL);
  gboolean futile = FALSE;
  RushOffer *offer;
  double chance;

  RUSH_EACH (RushBeing, target, targets)
    if (swing.target == NULL && !target->dead)
      swing.target = target;
  if (swing.attacker == NULL || swing.target == NULL || rush_aim_has_picked (self, swing.target->id)
      || (id == 0 && swing.attacker->acted))
    return NULL;

  /* At random they use the weapon in hand. */
  if (id == 0 && self->way != 0 && way->kind != RUSH_WAY_ALL)
    return NULL;

  /* Called damage is that of one blow, and one blow at a group falls on the first who stands. */
  if (self->damage == 0 && (id == 0 || (way->kind == RUSH_WAY_ALL && !swing.attacker->acted)))
    write_assault (line, self, id);
  else
    write_swing (line, self, &swing, way->number);

  chance = rush_swing_chance (&swing, &self->campaign->rules, &futile);
  offer = rush_record_new (&rush_offer_shape);
  offer->line = g_string_free (g_steal_pointer (&line), FALSE);
  offer->label = futile ? g_strdup (is_foe (self, swing.target) ? _ ("Immune") : "—")
                        : g_strdup_printf (_ ("%.0f%%"), chance * 100);
  offer->detail =
      describe_attack (self, group != NULL ? group->name : swing.target->name, chance, futile);
  if (is_foe (self, swing.target))
    offer->tone = futile ? RUSH_TONE_WARNING : RUSH_TONE_DANGER;
  return offer;
}
