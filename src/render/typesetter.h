/* A typesetter measures and shapes text in one theme, on one thread. Shaping is slow, so it waits
 * until a line is painted or has to wrap: until then, widths are sums of the widths of letters. */
#pragma once

#include "render/theme.h"
#include "scene/block.h"

#include <pango/pango.h>

typedef struct RushTypesetter RushTypesetter;

/* Returns a new context for unhinted text, which scales evenly, as paper needs. */
PangoContext *rush_unhinted_context_new (PangoFontMap *fonts);

/* A NULL @context is an unhinted one with this thread's fonts. */
RushTypesetter *rush_typesetter_new (PangoContext *context, const RushTheme *theme);
RushTypesetter *rush_typesetter_ref (RushTypesetter *self);
void rush_typesetter_unref (RushTypesetter *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushTypesetter, rush_typesetter_unref)

const RushTheme *rush_typesetter_theme (const RushTypesetter *self);

/* Returns @ems times the theme's size, in whole pixels and at least one. */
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

/* A run is text in one style. */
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

/* Pitch is from one baseline to the next. Ascent is from the top of a line to its baseline. */
double rush_typesetter_pitch (const RushTypesetter *self, RushStyle style);
double rush_typesetter_ascent (const RushTypesetter *self, RushStyle style);

RushExtent rush_typesetter_measure (RushTypesetter *self, const char *text, RushStyle style);

/* Returns how many lines @run takes in @width. A @rough count shapes nothing, and errs on the high
 * side. @wraps says whether the run needs that width when it is shaped. */
int rush_typesetter_count_lines (RushTypesetter *self, const RushRun *run, double width,
                                 gboolean rough, gboolean *wraps);

/* Returns the length in bytes of each line that @run takes in @width, as a GArray of int. The
 * caller unrefs it and must not change it. The time taken is linear in the text. */
GArray *rush_typesetter_break_lines (RushTypesetter *self, const RushRun *run, double width);

/* Shapes @run. A @width of -1 never wraps. The result is borrowed until the next call. */
PangoLayout *rush_typesetter_shape (RushTypesetter *self, const RushRun *run, double width,
                                    PangoAlignment alignment);
