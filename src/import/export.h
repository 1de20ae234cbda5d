/* This module writes a table as the referee reads it, for another program. */
#pragma once

#include "rules/book/rules.h"

/* Both functions need a table from a sealed rulebook. */
char *rush_export_markdown (const RushRules *rules, const RushTable *table);

/* Returns tab-separated text, escaped so that a spreadsheet sees no formula or date in it. */
char *rush_export_spreadsheet (const RushRules *rules, const RushTable *table);
