/* Who a character is, how far they have come, and what they can do. */
#include <glib/gi18n.h>

#include "campaign/actions.h"
#include "campaign/callings.h"
#include "campaign/commands/line.h"
#include "campaign/party.h"
#include "campaign/sheet-parts.h"
#include "rules/being/careers.h"
#include "rules/being/cautions.h"
#include "rules/being/levels.h"
#include "rules/being/skills.h"
#include "rules/being/traits.h"
#include "rules/being/working.h"
#include "rules/language.h"

#define BLANK "—"

static RushSheetLine *
add_text (RushSheetPart *part, const RushBeing *being, const char *label, const char *working,
          const char *key, const char *text)
{
  RushSheetLine *line =
      rush_sheet_part_add (part, label, working, "%s", text != NULL ? text : BLANK);

  rush_sheet_line_edits (line, being, key, text != NULL ? text : "");
  return line;
}

/* Each row sets @key to its id, if @by_id, or else to its name. */
static void
offer_rows (RushSheetLine *line, const RushBeing *being, const char *key, const RushTable *table,
            gboolean by_id)
{
  if (table != NULL)
    RUSH_EACH (const RushRow, row, table->rows)
      {
        const char *name = rush_table_row_name (table, row);
        g_autofree char *value = rush_line_quote (by_id ? row->id : rush_row_written_name (row));

        rush_offers_add (line->offers, RUSH_TONE_PLAIN, name, NULL, "set #%d %s=%s", being->id, key,
                         value);
      }
}

/* Text that may be a row of @table. */
static void
add_origin (RushSheetPart *part, const RushBeing *being, const char *label, const char *key,
            const char *text, const RushTable *table)
{
  RushSheetLine *line = add_text (part, being, label, NULL, key, text);

  if (text != NULL)
    rush_set_text (&line->value, rush_translate (text));
  offer_rows (line, being, key, table, FALSE);
}

static void
add_calling (RushSheetPart *part, const RushRules *rules, const RushBeing *being)
{
  const char *race = rush_being_race_title (rules, being);
  const char *alignment = rush_being_alignment_title (rules, being);
  g_auto (GStrv) callings = rush_rules_list_callings (rules);
  g_autoptr (GString) classes = g_string_new (NULL);
  RushSheetLine *line;

  RUSH_EACH (const RushCareer, career, being->careers)
    g_string_append_printf (classes, "%s%s", career_index > 0 ? " / " : "",
                            rush_career_title (rules, career));
  line = rush_sheet_part_add (part, _ ("Class"), NULL, "%s", classes->str);
  for (GStrv calling = callings; *calling != NULL; calling++)
    {
      g_autofree char *title = rush_calling_title (rules, *calling);

      rush_offers_add (line->offers, RUSH_TONE_PLAIN, title, NULL, "set #%d class=%s", being->id,
                       *calling);
    }

  line = rush_sheet_part_add (part, _ ("Race"), NULL, "%s", race != NULL ? race : BLANK);
  RUSH_EACH (const RushEntry, each, rush_rulebook_list (rules->book, RUSH_KIND_RACE))
    rush_offers_add (line->offers, RUSH_TONE_PLAIN, rush_entry_title (each), NULL,
                     "set #%d race=%s", being->id, each->id);

  line = rush_sheet_part_add (part, _ ("Alignment"), NULL, "%s",
                              alignment != NULL ? alignment : BLANK);
  offer_rows (line, being, "alignment", rush_rules_alignments (rules), TRUE);
}

static void
add_service (RushSheetPart *part, const RushCampaign *campaign, const RushBeing *being)
{
  const RushBeing *employer = rush_campaign_find_being (campaign, being->master);
  RushSheetLine *line = rush_sheet_part_add (part, _ ("Serves"), NULL, "%s",
                                             employer != NULL ? employer->name : BLANK);

  RUSH_EACH (const RushBeing, other, campaign->party)
    if (other->role == RUSH_ROLE_CHARACTER)
      rush_offers_add (line->offers, RUSH_TONE_PLAIN, other->name, NULL, "set #%d employer=#%d",
                       being->id, other->id);
  rush_offers_add (line->offers, RUSH_TONE_GOOD, _ ("Make a Full Member"), NULL,
                   "set #%d role=character", being->id);
  line = rush_sheet_part_add (part, _ ("Loyalty"), _ ("On the next check"), "%+d", being->loyalty);
  line->secret = TRUE;
  rush_sheet_line_edits (line, being, "loyalty", NULL);
}

void
rush_sheet_add_person (RushSheet *sheet, const RushCampaign *campaign, const RushBeing *being)
{
  const RushRules *rules = &campaign->rules;
  RushSheetPart *part = rush_sheet_add_part (sheet, _ ("Character"));
  gboolean is_hireling = being->role == RUSH_ROLE_HIRELING;
  int extra = rush_being_score_figure (rules, being, "int-languages");
  int hirelings = rush_member_count_hirelings (campaign, being);
  g_autofree char *tongues =
      extra > 0 ? g_strdup_printf (
          ngettext ("Intelligence gives %d extra", "Intelligence gives %d extra", extra), extra)
                : NULL;

  add_text (part, being, _ ("Name"), NULL, "name", being->name);
  add_calling (part, rules, being);
  add_origin (part, being, _ ("Background"), "background", being->background,
              rush_rules_table (rules, is_hireling ? "hirelings" : "social-class"));
  if (rush_rules_on (rules, "backgrounds") || being->flaw != NULL)
    add_origin (part, being, _ ("Flaw"), "flaw", being->flaw, rush_rules_table (rules, "flaws"));
  add_text (part, being, _ ("Languages"), tongues, "languages", being->languages);
  if (is_hireling)
    add_service (part, campaign, being);
  else if (hirelings > 0)
    rush_sheet_part_add (part, _ ("Hirelings"), NULL, _ ("%d of %d"), hirelings,
                         rush_being_score_figure (rules, being, "cha-hirelings"));
}

static void
note_prospects (GString *levels, GString *next, const RushRules *rules, const RushBeing *being,
                const RushCareer *career)
{
  const char *title = rush_career_title (rules, career);
  int needed = rush_career_xp_for (rules, career, career->level + 1);
  int limit = rush_being_level_limit (rules, being, career->class_id);

  if (career->former)
    rush_working_note (levels, _ ("%s, left behind"), title);
  else if (career->set_aside)
    rush_working_note (levels, _ ("%s, set aside"), title);
  else if (limit > 0 && limit < RUSH_MAX_LEVEL)
    rush_working_note (levels, _ ("%s, up to %d"), title, limit);
  else
    rush_working_note (levels, "%s", title);

  if (needed > 0 && !career->former)
    /* Translators: a class, a level and experience points. */
    rush_working_note (next, _ ("%s %d at %d"), title, career->level + 1, needed);
}

void
rush_sheet_add_experience (RushSheet *sheet, const RushRules *rules, const RushBeing *being)
{
  RushSheetPart *part = rush_sheet_add_part (sheet, _ ("Experience"));
  g_autoptr (GString) levels = g_string_new (NULL);
  g_autoptr (GString) xp = g_string_new (NULL);
  g_autoptr (GString) classes = g_string_new (NULL);
  g_autoptr (GString) next = g_string_new (NULL);
  g_autoptr (GString) working = g_string_new (NULL);
  int bonus = rush_being_explain_xp_bonus (rules, being, working);
  int divisor = rush_being_xp_divisor (rules, being);
  g_autofree char *typed = g_strdup_printf ("%d", bonus);

  RUSH_EACH (const RushCareer, career, being->careers)
    {
      g_string_append_printf (levels, "%s%d", career_index > 0 ? "/" : "", career->level);
      g_string_append_printf (xp, "%s%d", career_index > 0 ? "/" : "", career->xp);
      note_prospects (classes, next, rules, being, career);
    }
  if (divisor > 1)
    rush_working_note (working, _ ("Awards are divided by %d"), divisor);
  if (rush_being_count_earning (being) > 1)
    rush_working_note (working, "%s", _ ("Awards are split among the classes"));

  add_text (part, being, _ ("Level"), classes->str, "level", levels->str);
  add_text (part, being, _ ("XP"), next->str, "xp", xp->str);
  rush_sheet_line_edits (rush_sheet_part_add (part, _ ("Bonus"), working->str, "%+d%%", bonus),
                         being, "xp-bonus", typed);
  rush_offers_add_advances (part->offers, rules, being);
  rush_offers_add_classes (part->offers, rules, being);
}

static void
add_skill (RushSheetPart *part, const RushRules *rules, const RushBeing *being,
           const RushSkill *skill)
{
  g_autofree char *value = rush_skill_to_string (skill);
  g_autoptr (GString) working = g_string_new (NULL);
  RushSheetLine *line;

  if (skill->bonus != 0)
    rush_working_note (working, _ ("Class %d"), skill->figure - skill->bonus);
  rush_working_add (working, rush_being_race_title (rules, being), skill->bonus);
  line = rush_sheet_part_add (part, skill->title, working->str, "%s", value);
  line->rolls = skill->out_of > 0;
  if (line->rolls)
    rush_offers_add (line->offers, RUSH_TONE_PLAIN, _ ("Roll"), NULL, "try #%d %s", being->id,
                     skill->id);
}

static void
add_trait (RushSheetPart *part, const RushRules *rules, const RushBeing *being,
           const RushTrait *trait)
{
  g_autofree char *text = rush_rules_describe_trait (rules, trait);
  RushSheetLine *line;

  if (!g_str_equal (trait->id, "kismet"))
    {
      rush_sheet_part_add (part, text, NULL, NULL);
      return;
    }
  line = rush_sheet_part_add (part, text, _ ("Once an evening, one minor ability of another class"),
                              "%s", being->kismet_spent ? _ ("Spent") : _ ("Ready"));
  if (being->kismet_spent)
    rush_offers_add (line->offers, RUSH_TONE_PLAIN, _ ("Renew"), NULL, "set #%d kismet-spent=no",
                     being->id);
  else
    rush_offers_add (line->offers, RUSH_TONE_GOOD, _ ("Call on Kismet"), NULL, "kismet #%d",
                     being->id);
}

void
rush_sheet_add_abilities (RushSheet *sheet, const RushRules *rules, const RushBeing *being)
{
  RushSheetPart *part = rush_sheet_add_part (sheet, _ ("Abilities"));
  g_autoptr (GPtrArray) traits = rush_being_list_own_traits (rules, being);
  g_autoptr (GPtrArray) skills = rush_being_list_skills (rules, being);

  RUSH_EACH (const RushSkill, skill, skills)
    add_skill (part, rules, being, skill);
  RUSH_EACH (const RushTrait, trait, traits)
    add_trait (part, rules, being, trait);
}
