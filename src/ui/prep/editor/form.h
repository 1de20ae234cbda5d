/* The form for a draft of a table or a monster. It edits the draft in place, and has an undo of its
 * own: the actions "form.undo" and "form.redo". A part of the form that changes the draft without
 * moving the focus ends a step with "form.step". */
#pragma once

#include <adwaita.h>

#include "rules/book/rules.h"
#include "storage/drafts.h"

#define RUSH_TYPE_FORM (rush_form_get_type ())
G_DECLARE_FINAL_TYPE (RushForm, rush_form, RUSH, FORM, AdwBin)

/* With NULL for @draft it is empty. */
void rush_form_show (RushForm *self, const RushRules *rules, RushEntryDraft *draft);

/* Brings the draft's slips up to date. All else goes into it as it is typed. */
void rush_form_flush (RushForm *self);

/* Whether the draft is ready to be saved. If not, the keyboard goes to the fault. */
gboolean rush_form_check (RushForm *self, GError **error);

gboolean rush_form_can_undo (RushForm *self);

/* Does nothing unless the draft is a table that has @row. */
void rush_form_show_row (RushForm *self, const RushRow *row);
