/* A sheet gives every value of a character, how it comes about, and how to change it. */
#pragma once

#include "campaign/campaign.h"
#include "views/offer.h"

typedef struct
{
  RushRecord record;
  char *label;
  char *value;       /* NULL for a line that is only its label, as an ability is */
  char *breakdown;   /* How the value comes about; or NULL */
  char *edit;        /* The command that a typed value completes, as "set #3 str="; or NULL */
  char *typed;       /* What the referee starts from when typing one */
  char *click;       /* The command that a click runs at once, in place of those; or NULL */
  GPtrArray *offers; /* RushOffer: what else a click on the line offers */
  gboolean rolls;    /* One of those takes real dice */
  gboolean secret;   /* It is left off the sheet that a player gets */
} RushSheetLine;

/* The side is the column of the sheet in which a part stands. */
typedef enum
{
  RUSH_SHEET_EITHER_SIDE,
  RUSH_SHEET_LEFT,
  RUSH_SHEET_RIGHT,
} RushSheetSide;

typedef struct
{
  RushRecord record;
  char *title;
  RushSheetSide side;
  GPtrArray *lines;  /* RushSheetLine */
  GPtrArray *offers; /* RushOffer: buttons under the lines */
} RushSheetPart;

typedef struct
{
  RushRecord record;
  char *name;
  char *summary;       /* "Lawful Dwarf Fighter 2" */
  GPtrArray *warnings; /* RushOffer: the restrictions that it breaks */
  GPtrArray *parts;    /* RushSheetPart */
  char *notes;
} RushSheet;

RUSH_DECLARE_RECORD (RushSheetLine, rush_sheet_line)
RUSH_DECLARE_RECORD (RushSheetPart, rush_sheet_part)
RUSH_DECLARE_RECORD (RushSheet, rush_sheet)

/* Returns a new sheet, which the caller unrefs. */
RushSheet *rush_sheet_new (const RushCampaign *campaign, const RushCreature *member);

/* Returns a line of text for each warning, or "" for none. The caller frees it. */
char *rush_restriction_warnings_to_string (const GPtrArray *warnings);

/* These add a part and a line, which the sheet owns. A part that stays empty is left out. */
RushSheetPart *rush_sheet_add_part (RushSheet *self, const char *title);
RushSheetLine *rush_sheet_part_add (RushSheetPart *self, const char *label, const char *breakdown,
                                    const char *value_format, ...) G_GNUC_PRINTF (4, 5);

/* Lets the referee type a value for that key of "set", starting from @typed or else the value. */
void rush_sheet_line_edits (RushSheetLine *self, const RushCreature *creature, const char *key,
                            const char *typed);
