/* This file reads the attacks of a stat block, with their damage there or in a field of its own. */
#include "import/stat-block.h"

#define MAX_ATTACKS 20
#define MAX_COUNT 100

GStrv
rush_text_cut (const char *text, const char *pattern)
{
  g_autoptr (GStrvBuilder) pieces = g_strv_builder_new ();
  g_autoptr (GMatchInfo) match = NULL;
  int from = 0;
  int at = 0;
  int depth = 0;

  for (g_regex_match (rush_pattern (pattern), text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *piece = NULL;
      int start = 0;

      g_match_info_fetch_pos (match, 0, &start, NULL);
      for (; at < start; at++)
        depth = MAX (0, depth + (text[at] == '(' || text[at] == '[')
                            - (text[at] == ')' || text[at] == ']'));
      if (depth > 0 || start == from)
        continue;
      piece = g_strndup (text + from, start - from);
      g_strv_builder_add (pieces, piece);
      from = start;
    }
  g_strv_builder_add (pieces, text + from);
  return g_strv_builder_end (pieces);
}

static RushDice *
dice_for_range (int low, int high)
{
  static const int usual_sides[] = { 6, 4, 8, 10, 12, 3, 20, 2 };

  if (low < 1 || high <= low)
    return NULL;
  for (int count = low; count > 0; count--)
    for (guint i = 0; i < G_N_ELEMENTS (usual_sides); i++)
      if (count * (usual_sides[i] - 1) == high - low)
        {
          g_autofree char *text =
              rush_throw_to_string ((RushThrow){ count, usual_sides[i], .bonus = low - count });

          return rush_dice_parse (text, NULL);
        }
  return NULL;
}

RushDice *
rush_damage_find (const char *text, gsize *start, gsize *end)
{
  g_autoptr (RushDice) dice = rush_dice_find (text, start, end);
  g_auto (GStrv) range = NULL;
  int low;
  int high;

  if (dice != NULL)
    return rush_dice_is_chance (dice) ? NULL : g_steal_pointer (&dice);
  range = rush_text_match (text, "\\b(\\d\\d?)-(\\d\\d?)\\b");
  if (range == NULL || !rush_text_to_int (range[1], &low) || !rush_text_to_int (range[2], &high))
    return NULL;
  if (start != NULL)
    {
      *start = strstr (text, range[0]) - text;
      *end = *start + strlen (range[0]);
    }
  return dice_for_range (low, high);
}

/* Reads "1d4 + poison" or "1 hp". What is neither damage nor a known hit effect is kept as text. */
static void
read_damage (RushStatBlock *self, RushAttack *attack, const char *text)
{
  g_auto (GStrv) fixed = rush_text_match (
      text, "^ *(\\d{1,3}) ?(?:hp|hit points?|points?|damage)?(?= *$| *[+,;&]| plus| and)");
  gsize start = 0;
  gsize end = fixed != NULL ? strlen (fixed[0]) : 0;
  RushDice *damage =
      fixed != NULL ? rush_dice_parse (fixed[1], NULL) : rush_damage_find (text, &start, &end);
  g_autofree char *rest = NULL;

  /* The dice of "paralysis for 2d4 turns" are no damage. */
  if (damage == NULL
      || rush_text_matches (text + end, "^ ?(rounds?|turns?|hours?|days?|levels?)\\b"))
    {
      g_clear_pointer (&damage, rush_dice_unref);
      start = end = 0;
    }
  if (damage == NULL && rush_text_matches (text, "weapon"))
    damage = rush_dice_ref ((RushDice *) rush_rules_dice (self->rules, "monster-damage"));
  g_clear_pointer (&attack->damage, rush_dice_unref);
  attack->damage = damage;

  rest = rush_text_squeeze (g_strdup_printf ("%.*s %s", (int) start, text, text + end));
  rush_text_trim (rest, "+,;&");
  if (!rush_attack_read_hit_effects (attack, self->rules, rest)
      && !rush_text_is_one_of (rest, "||each|damage|hp|dmg|"))
    rush_traits_put (attack->traits, rush_text_matches (rest, "weapon|^\\d+$") ? "note" : "special",
                     rest);
}

static RushAttack *
add_attack (RushStatBlock *self, const char *title)
{
  RushAttack *attack = rush_record_new (&rush_attack_type);

  attack->title = g_strdup (*title != '\0' ? title : _ ("Attack"));
  attack->title[0] = g_ascii_toupper (attack->title[0]);
  attack->missile =
      rush_text_matches (title,
                         "bow\\b|\\b(sling|arrow|dart|javelin|boulder|rock|thrown|hurled)s?\\b")
      && !rush_text_matches (title, " or ");
  g_ptr_array_add (self->monster->attacks, attack);
  return attack;
}

/* Gives the damages of "1d4/1d4/1d8" to the attacks from @first on, one for each blow or one for
 * each sort. Returns FALSE if they cannot be matched up. */
static gboolean
share_damage (RushStatBlock *self, guint first, const char *text)
{
  g_auto (GStrv) damages =
      rush_text_cut (text, "(?:/|, ?)(?= ?\\d*d\\d| ?\\d+-\\d| ?\\d+ ?(?:/|$))");
  g_autoptr (GPtrArray) originals = rush_record_list_new ();
  GPtrArray *attacks = self->monster->attacks;
  guint n_damages = MIN (g_strv_length (damages), MAX_ATTACKS);
  guint n_blows = 0;
  guint next = 0;

  while (attacks->len > first)
    g_ptr_array_add (originals, g_ptr_array_steal_index (attacks, first));
  RUSH_EACH (const RushAttack, original, originals)
    n_blows += original->count;

  RUSH_EACH (RushAttack, original, originals)
    {
      guint n_own = n_damages == n_blows  ? (guint) original->count
                    : originals->len == 1 ? n_damages
                                          : 1;

      for (guint i = 0; i < n_own; i++, next++)
        {
          const char *damage = damages[MIN (next, n_damages - 1)];
          RushAttack *attack = rush_record_copy (original);

          read_damage (self, attack, damage + strspn (damage, "/, "));
          attack->count = n_own > 1 ? 1 : attack->count;
          g_ptr_array_add (attacks, attack);
        }
    }
  return n_damages == 1 || next == n_damages;
}

typedef struct
{
  guint first_bare; /* The first of the last attacks, which have no damage as yet */
  gboolean instead;
  gboolean unsure;
} AttackLine;

/* Reads one attack, such as "2 claws (1d4)", "bite 1d8 + poison" or "weapon". */
static void
read_attack (RushStatBlock *self, AttackLine *line, const char *piece)
{
  g_auto (GStrv) parts =
      rush_text_match (piece, "^(?:[ ,;/+&[\\]]|(or|and|plus)\\b)*(?:(\\d+)(?: ?(?:x|×) ?| "
                              "|$)(?![-+]))?([^(]*)(?:\\((.*)\\)|\\((.*))?(.*)");
  GPtrArray *attacks = self->monster->attacks;
  g_auto (GStrv) times = rush_text_match (parts[3], "^(.*?) ?(?:\\bx|×) ?(\\d+) *$");
  g_autofree char *title = g_strdup (times != NULL ? times[1] : parts[3]);
  g_autofree char *damage = g_strconcat (parts[4], parts[5], " ", parts[6], NULL);
  gsize start = 0;
  gsize end = 0;
  g_autoptr (RushDice) bare_dice = rush_damage_find (title, &start, &end);
  gboolean is_or = g_ascii_strcasecmp (parts[1], "or") == 0;
  RushAttack *attack;
  int count = 1;

  if (bare_dice != NULL)
    {
      g_autofree char *bracketed = damage;

      damage = g_strconcat (title + start, " ", bracketed, NULL);
      title[start] = '\0';
    }
  rush_text_trim (title, ":[]");
  rush_text_trim (damage, "[]");
  if (*title == '\0' && *damage == '\0' && *parts[2] == '\0')
    return;

  /* "Bite or claw (1d6)" is one attack, and so is "bite (1d6) plus poison". */
  if (is_or && line->first_bare + 1 == attacks->len && self->values[RUSH_STAT_DAMAGE] == NULL
      && *parts[2] == '\0')
    {
      g_autoptr (RushAttack) other = g_ptr_array_steal_index (attacks, attacks->len - 1);
      g_autofree char *own = title;

      title = g_strconcat (other->title, " ", parts[1], " ", own, NULL);
      count = other->count;
      is_or = FALSE;
    }
  else if (attacks->len > 0 && !is_or && *damage == '\0' && *parts[2] == '\0'
           && strchr (title, ' ') == NULL
           && rush_attack_read_hit_effects (attacks->pdata[attacks->len - 1], self->rules, title))
    return;

  line->instead |= is_or;
  attack = add_attack (self, title);
  rush_text_to_int (times != NULL ? times[2] : parts[2], &count);
  attack->count = CLAMP (count, 1, MAX_COUNT);
  attack->instead = attacks->len > 1 && (line->instead || attack->missile);
  rush_attack_read_hit_effects (attack, self->rules, title);
  if (*damage == '\0')
    return;

  line->unsure |= !share_damage (
      self, strchr (damage, '/') != NULL ? line->first_bare : attacks->len - 1, damage);
  line->first_bare = attacks->len;
}

/* "Claw/claw/bite" is two claws and a bite. */
static void
merge_alike (GPtrArray *attacks)
{
  for (guint i = attacks->len; i > 1; i--)
    {
      RushAttack *before = attacks->pdata[i - 2];
      g_autoptr (RushAttack) attack = rush_record_copy (attacks->pdata[i - 1]);
      int both = before->count + attack->count;

      attack->count = before->count;
      if (both <= MAX_COUNT && rush_record_equal (before, attack))
        {
          before->count = both;
          g_ptr_array_remove_index (attacks, i - 1);
        }
    }
}

/* Turns a breath attack into a trait, because the rules handle it apart from attacks. */
static void
move_breath (RushMonster *monster)
{
  RUSH_EACH (RushAttack, attack, monster->attacks)
    if (monster->attacks->len > 1 && attack->damage != NULL
        && rush_text_matches (attack->title, "^(\\w+ )?breath( weapon)?$"))
      {
        RushTrait *breath = rush_traits_put (monster->entry.traits, "breath", NULL);

        breath->amount = g_steal_pointer (&attack->damage);
        breath->save = RUSH_TRAIT_SAVE_HALF;
        RUSH_EACH (const RushTrait, trait, attack->traits)
          g_ptr_array_add (monster->entry.traits, rush_record_ref (trait));
        g_ptr_array_remove_index (monster->attacks, attack_index);
        return;
      }
}

void
rush_stat_block_read_attacks (RushStatBlock *self)
{
  const char *text = self->values[RUSH_STAT_ATTACKS];
  const char *damage = self->values[RUSH_STAT_DAMAGE];
  GPtrArray *attacks = self->monster->attacks;
  g_auto (GStrv) pieces = NULL;
  AttackLine line = { 0 };

  if (text != NULL && rush_text_is_one_of (text, "||none|nil|0|n a|no attack|no normal attack|"))
    {
      add_attack (self, _ ("None"));
      return;
    }

  pieces = rush_text_cut (text != NULL ? text : "",
                          "[,;/&]|\\b(?:or(?! by weapon)|and|plus)\\b|(?<=\\) )\\+");
  for (GStrv piece = pieces; *piece != NULL; piece++)
    if (attacks->len < MAX_ATTACKS)
      read_attack (self, &line, *piece);
    else
      line.unsure = TRUE;

  if (damage != NULL && attacks->len == 0)
    add_attack (self, "");
  if (damage != NULL && line.first_bare < attacks->len)
    line.unsure |= !share_damage (self, line.first_bare, damage);
  else if (damage != NULL)
    rush_stat_block_keep (self, _ ("Damage"), damage);

  /* White Box names an attack and leaves its damage to the rule. */
  RUSH_EACH (RushAttack, attack, attacks)
    if (attack->damage == NULL && attack->traits->len == 0)
      {
        if (rush_text_matches (attack->title,
                               "\\b(gaze|breath|spells?|special|below|shriek|wail|song|web)\\b"))
          rush_traits_put (attack->traits, "special", attack->title);
        else
          attack->damage =
              rush_dice_ref ((RushDice *) rush_rules_dice (self->rules, "monster-damage"));
      }
  merge_alike (attacks);
  move_breath (self->monster);

  if (line.unsure)
    {
      rush_stat_block_keep (self, _ ("Attacks"), text != NULL ? text : damage);
      rush_import_warn (self->import, NULL,
                        _ ("%s: its attacks and their damage do not match up; check them"),
                        self->monster->entry.title);
    }
}
