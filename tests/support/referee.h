/* A referee for tests, who types lines into a campaign with the shipped rules. */
#pragma once

#include "commands/history.h"

typedef RushHistory Referee;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Referee, rush_history_free)

/* A new campaign, in which @script has been run. */
Referee *referee_new (const char *game_id, const char *preset_id, const char *script);

/* White Box, with the house rules or by the book. */
Referee *referee_house (const char *script);
Referee *referee_book (const char *script);

/* Each line of @script, separated by "; ", must succeed. Returns what they said, which lasts until
 * the next call. */
const char *referee_says (Referee *self, const char *script);

/* @line must fail with a message that holds @complaint, and change nothing. */
void referee_is_refused (Referee *self, const char *line, const char *complaint);

const RushCampaign *referee_campaign (const Referee *self);
const RushRules *referee_rules (const Referee *self);

/* The creature with exactly that name, which must exist. */
RushCreature *referee_creature (const Referee *self, const char *name);

/* The restrictions that the member breaks, a line each, and their whole sheet as text. Each lasts
 * until the next call. */
const char *referee_warnings (const Referee *self, const char *name);
const char *referee_sheet (const Referee *self, const char *name);

gboolean referee_sees_condition (const Referee *self, const char *name, const char *condition_id);

#define assert_holds(text, part)                                                                   \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const char *whole = (text);                                                                    \
    g_assert_cmpstr (g_strrstr (whole, part) != NULL ? (part) : whole, ==, part);                  \
  }                                                                                                \
  G_STMT_END

#define assert_hp(referee, name, expected)                                                         \
  g_assert_cmpint (referee_creature (referee, name)->hp, ==, expected)
