/* Work that the first frame would wait for, done on other threads while the program starts: fonts
 * are loaded, common letters drawn and the icon theme read, all into caches that GTK then finds. */
#pragma once

#include <gtk/gtk.h>

/* Call it once GTK has started and no thread of ours is running. Lay no text out until
 * rush_warm_up_continue() has returned: a font map serves one thread at a time. */
GThread *rush_warm_up_begin (void);

/* Call it once the icon theme has all its paths. What it starts is safe beside any use of GTK. */
void rush_warm_up_continue (GThread *begun);
