/* The referee's window owns the document, which its widgets borrow. No pane includes this header:
 * panes reach the window through its actions.
 *
 *   win.run (s)     runs a command line, and shows a failure as a toast
 *   win.ask (s)     puts a line in the command box, to be finished
 *   win.go (s)      goes to an address, as rush_panes_go() does, or edits "edit/kind/id"
 *   win.sheet (i)   opens the sheet of the creature with that id
 *   win.shop (i)    opens that sheet at its shop
 *   win.toast (s)   says something in passing, as plain text
 *   win.logged (s)  does the same for new entries of the log, unless the log is in view
 *   win.view (s)    "play" or "prep"
 */
#pragma once

#include <adwaita.h>

#include "storage/document.h"
#include "ui/window/panes.h"

#define RUSH_TYPE_WINDOW (rush_window_get_type ())
G_DECLARE_FINAL_TYPE (RushWindow, rush_window, RUSH, WINDOW, AdwApplicationWindow)

/* Shows the welcome while @document has no file. @application may be NULL. */
RushWindow *rush_window_new (GtkApplication *application, RushDocument *document);

RushDocument *rush_window_get_document (RushWindow *self);

/* Runs a line as win.run does, but leaves a failure to the caller. */
gboolean rush_window_run (RushWindow *self, const char *line, GError **error);

void rush_window_toast (RushWindow *self, const char *text);

/* Opens a campaign, or says why not. */
void rush_window_open (RushWindow *self, const char *path);
void rush_window_explain_unopened (RushWindow *self, const char *path, const GError *error);

/* Writes the campaign to disk, and remembers the window's size, before it returns. */
gboolean rush_window_save (RushWindow *self, GError **error);

/* Shows a section of Prep, such as "import", and returns its page. */
GtkWidget *rush_window_show_prep (RushWindow *self, const char *section);

/* Saves the table, monster or printout that Prep shows. Returns FALSE if none is on show. */
gboolean rush_window_save_entry (RushWindow *self);
