#include "views/printout.h"

#include "rules/tabs.h"
#include "views/cards/cards.h"
#include "views/players/sheet.h"

#include <glib/gi18n.h>

static void
add_unless_secret (RushSection *section, const RushRules *rules, const RushEntry *entry,
                   const RushProjection *players)
{
  if (entry != NULL && (players == NULL || rush_projection_is_public (players, entry)))
    g_ptr_array_add (section->cards, rush_entry_card (rules, entry));
}

void
rush_sections_add_tab (GPtrArray *sections, const RushRules *rules, const RushTab *tab,
                       const RushProjection *players)
{
  RushSection *section = rush_sections_add (sections, rush_entry_title (&tab->entry));
  g_autoptr (GPtrArray) entries = rush_tab_entries (rules, tab);

  RUSH_EACH (const RushEntry, entry, entries)
    add_unless_secret (section, rules, entry, players);
}

void
rush_sections_add_screen (GPtrArray *sections, const RushRules *rules,
                          const RushProjection *players)
{
  g_autoptr (GPtrArray) tabs = rush_tabs_list (rules);

  RUSH_EACH (const RushTab, tab, tabs)
    if (tab->lists == NULL)
      rush_sections_add_tab (sections, rules, tab, players);
}

void
rush_sections_add_pinned (GPtrArray *sections, const RushCampaign *campaign,
                          const RushProjection *players)
{
  RushSection *section = rush_sections_add (sections, _ ("Pinned"));

  for (guint i = 0; campaign->pins != NULL && campaign->pins[i] != NULL; i++)
    add_unless_secret (section, &campaign->rules,
                       rush_address_find (&campaign->rules, campaign->pins[i]), players);
}

void
rush_sections_add_sheet (GPtrArray *sections, const RushCampaign *campaign,
                         const RushCreature *member)
{
  g_ptr_array_extend_and_steal (rush_sections_add (sections, member->name)->cards,
                                rush_players_sheet (campaign, member));
}
