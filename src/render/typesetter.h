/* Measures and shapes text in one theme. Shaping is slow, so it waits until a line is painted or
 * has to wrap: until then, widths are sums of the widths of letters. For one thread only. */
#pragma once

#include "render/theme.h"
#include "scene/block.h"

#include <pango/pango.h>

typedef struct RushTypesetter RushTypesetter;

/* Unhinted text scales evenly, as paper needs. */
PangoContext *rush_unhinted_context_new (PangoFontMap *fonts);

/* A NULL @context is an unhinted one with this thread's fonts. */
RushTypesetter *rush_typesetter_new (PangoContext *context, const RushTheme *theme);
RushTypesetter *rush_typesetter_ref (RushTypesetter *self);
void rush_typesetter_unref (RushTypesetter *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushTypesetter, rush_typesetter_unref)

const RushTheme *rush_typesetter_theme (const RushTypesetter *self);

/* That many times the theme's size, in whole pixels and at least one. */
double rush_typesetter_em (const RushTypesetter *self, double ems);

typedef enum
{
  RUSH_STYLE_BODY,
  RUSH_STYLE_STRONG,
  RUSH_STYLE_SMALL,
  RUSH_STYLE_LABEL,
  RUSH_STYLE_TITLE,
  RUSH_STYLE_BANNER,
  RUSH_N_STYLES,
} RushStyle;

/* Text in one style. */
typedef struct
{
  const char *text;
  RushStyle style;
  const RushSpan *spans;
  int shift; /* To add to the spans' offsets, where the text is not just their phrase */
  int lead;  /* So many of its first bytes are a run-in lead */
  const RushSpan *spans_end; /* The first of the spans that lies past the text, or NULL */
} RushRun;

/* Pango takes quadratic time over one long text, so it is given about this many bytes at once. */
#define RUSH_SHAPED_AT_ONCE 2048

/* Returns a run for the first @length bytes of @self, whose text is @copy, and leaves the rest. */
RushRun rush_run_take (RushRun *self, int length, const char *copy);

typedef struct
{
  double width; /* Of its longest line, unwrapped */
  double word;  /* Of its longest word */
  gboolean has_breaks;
} RushExtent;

/* From one baseline to the next, and from the top of a line to its baseline. */
double rush_typesetter_pitch (const RushTypesetter *self, RushStyle style);
double rush_typesetter_ascent (const RushTypesetter *self, RushStyle style);

RushExtent rush_typesetter_measure (RushTypesetter *self, const char *text, RushStyle style);

/* How many lines @run takes in @width. A @rough count shapes nothing, and errs on the high side.
 * @wraps says whether the run needs that width when it is shaped. */
int rush_typesetter_count_lines (RushTypesetter *self, const RushRun *run, double width,
                                 gboolean rough, gboolean *wraps);

/* Returns the length in bytes of each line that @run takes in @width, as an array of int. The time
 * is in proportion to the text. */
GArray *rush_typesetter_break_lines (RushTypesetter *self, const RushRun *run, double width);

/* A @width of -1 never wraps. The result lasts until the next call. */
PangoLayout *rush_typesetter_type (RushTypesetter *self, const RushRun *run, double width,
                                   PangoAlignment alignment);
