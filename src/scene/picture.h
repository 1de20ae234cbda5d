/* This module reads picture files, for the store that keeps them and the screen that shows them. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Most formats are decoded whole before they are shrunk, at up to four bytes for each pixel. A map
 * of 100 by 100 squares, at 140 pixels to the square, is within these limits. */
#define RUSH_MOST_PICTURE_MEGAPIXELS 200
#define RUSH_LONGEST_PICTURE_SIDE 32000

/* Checks that the file begins as a picture does, with a size within the limits. It decodes none. */
gboolean rush_picture_check_header (const char *path, GError **error);

/* Checks the header, and then decodes the picture to learn whether it is damaged. */
gboolean rush_picture_check (const char *path, GError **error);

/* Checks the file, and returns a new picture that is upright, opaque and at most @side pixels a
 * side. A drawing such as an SVG is made just that large. Any thread may call it. */
GdkPixbuf *rush_picture_read (const char *path, int side, GError **error);

/* Returns the suffixes of the formats that this computer can read, separated by spaces. */
char *rush_picture_list_suffixes (void);
