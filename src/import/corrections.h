/* This module keeps the referee's corrections to an import when its text changes. */
#pragma once

#include "import/import.h"

/* Returns copies of the entries, to compare with later. The caller frees the array and copies. */
GPtrArray *rush_import_copy_entries (const RushImport *self);

/* Makes in @self, which may be NULL, the corrections that turned @read into @corrected (lists of
 * equal length). Returns a new array that refs each corrected RushEntry that did not fit. */
GPtrArray *rush_import_carry_over (RushImport *self, const GPtrArray *read,
                                   const GPtrArray *corrected);
