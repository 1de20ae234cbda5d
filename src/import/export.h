/* A table as the referee reads it, copied out for another program. */
#pragma once

#include "rules/book/rules.h"

/* These take a table of a sealed rulebook. */
char *rush_export_markdown (const RushRules *rules, const RushTable *table);

/* Tab-separated, for the clipboard. No cell is one that a spreadsheet takes for a formula or date.
 */
char *rush_export_spreadsheet (const RushRules *rules, const RushTable *table);
