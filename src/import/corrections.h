/* The referee's corrections to an import, which outlast changes to its text. */
#pragma once

#include "import/import.h"

/* Copies of its entries as they are now, to tell later what was corrected. */
GPtrArray *rush_import_copy_entries (const RushImport *self);

/* Makes in @self the corrections that turned @read into @corrected, two lists of the same length.
 * Returns those of @corrected for which that was not wholly possible. @self may be NULL. */
GPtrArray *rush_import_carry_over (RushImport *self, const GPtrArray *read,
                                   const GPtrArray *corrected);
