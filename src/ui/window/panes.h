/* The panes are the Play view: party, tables, and encounter with the log. Where the window is
 * narrow, party and encounter take turns in one pane. The properties "party-pane" and
 * "encounter-pane" show and hide them, and "narrow" is read-only. */
#pragma once

#include <adwaita.h>

#include "storage/document.h"

/* A page kind describes a page that is built each time it is shown in place of the tables. */
typedef struct
{
  const char *name;  /* As in "page/NAME" */
  const char *title; /* Not yet translated */
  GtkWidget *(*create) (RushDocument *document);
  int width; /* As for rush_page_frame_new() */
} RushPageKind;

/* The array ends with a kind that has no name. */
extern const RushPageKind rush_page_kinds[];

#define RUSH_TYPE_PANES (rush_panes_get_type ())
G_DECLARE_FINAL_TYPE (RushPanes, rush_panes, RUSH, PANES, GtkWidget)

/* @width is what the window is expected to have. */
GtkWidget *rush_panes_new (RushDocument *document, int width);

/* Goes to "kind/id[/row]" among the tables, or to "page/NAME": party, encounter, log, notes, dice,
 * or one of rush_page_kinds. */
void rush_panes_go (RushPanes *self, const char *address);

/* Shows a creature's sheet in place of the tables. @tab is "sheet", "shop" or "notes". */
void rush_panes_show_sheet (RushPanes *self, int creature_id, const char *tab);
void rush_panes_close_page (RushPanes *self);

gboolean rush_panes_log_is_shown (RushPanes *self);

/* Keeps the panes' widths for the next start. */
void rush_panes_remember (RushPanes *self);

/* Returns the slot under the log, which holds the projector's preview. */
AdwBin *rush_panes_get_preview_slot (RushPanes *self);
