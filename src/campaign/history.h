/* The one way in: runs lines against a campaign, and keeps snapshots for undo. */
#pragma once

#include "campaign/campaign.h"

#define RUSH_MAX_UNDO 1000

typedef struct RushHistory RushHistory;

RushHistory *rush_history_new (const RushCampaign *campaign, guint64 seed);
void rush_history_free (RushHistory *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushHistory, rush_history_free)

/* A different pointer after each change. Take a reference to keep it past the next. */
const RushCampaign *rush_history_current (const RushHistory *self);

/* Runs one line, which may also be undo, redo or help. Several lines, separated by line breaks,
 * are one step. If any fails, nothing changes. @reply, which may be NULL, gets what there is to
 * say: the new log entries a line each, or what was undone, or the help. */
gboolean rush_history_run (RushHistory *self, const char *line, char **reply, GError **error);

/* The step that undo or redo would take, in words; NULL if there is none. */
const char *rush_history_undo_label (const RushHistory *self);
const char *rush_history_redo_label (const RushHistory *self);

/* Makes @campaign, a backup of the same game, the current one, with its rulebook, as a step that
 * can be undone. */
void rush_history_replace (RushHistory *self, const RushCampaign *campaign, const char *label);

/* Swaps in a reloaded rulebook, which undo does not take back. */
void rush_history_set_rulebook (RushHistory *self, RushRulebook *book);
