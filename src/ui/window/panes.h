/* The Play view: party, tables, and encounter with the log. Where the window is narrow, party and
 * encounter take turns in one pane. The properties "party-pane" and "encounter-pane" show and hide
 * them, and "narrow" is read-only. */
#pragma once

#include <adwaita.h>

#include "storage/document.h"
#include "ui/window/pages.h"

#define RUSH_TYPE_PANES (rush_panes_get_type ())
G_DECLARE_FINAL_TYPE (RushPanes, rush_panes, RUSH, PANES, GtkWidget)

/* @width is what the window is expected to have. */
GtkWidget *rush_panes_new (RushDocument *document, int width);

/* Goes to "kind/id[/row]" among the tables, or to "page/NAME": party, encounter, log, notes, dice,
 * or one of rush_page_kinds. */
void rush_panes_go (RushPanes *self, const char *address);

/* Shows @page in place of the tables, until it is closed or replaced. It is put in a scrolled
 * column of at most @width, or given the whole pane if that is 0. */
void rush_panes_show_page (RushPanes *self, const char *title, GtkWidget *page, int width);
void rush_panes_close_page (RushPanes *self);

/* For a page that must open quickly, and takes the whole pane: it is made once, and then only
 * hidden. */
GtkWidget *rush_panes_keep_page (RushPanes *self, const RushPageKind *kind);
void rush_panes_show_kept_page (RushPanes *self, GtkWidget *page);

gboolean rush_panes_show_log (RushPanes *self);

/* Keeps the panes' widths for the next start. */
void rush_panes_remember (RushPanes *self);

/* Under the log, for the projector's preview. */
AdwBin *rush_panes_get_preview_slot (RushPanes *self);
