/* A badge is a mark beside a table, such as the initials of those whom a row applies to. Badges are
 * for the referee alone, so they are passed beside a card and never stored in it. */
#pragma once

/* Either the row or the column is -1. The other is an index into the card's first table. */
typedef struct
{
  int row;
  int column;
  char text[72];
} RushBadge;
