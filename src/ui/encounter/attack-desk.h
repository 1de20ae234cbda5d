/* Who is picked, and how they attack: weapon, real dice, damage and modifier. It edits the aim, and
 * then activates fight.redraw. */
#pragma once

#include <gtk/gtk.h>

#include "campaign/fight/aim.h"

#define RUSH_TYPE_ATTACK_DESK (rush_attack_desk_get_type ())
G_DECLARE_FINAL_TYPE (RushAttackDesk, rush_attack_desk, RUSH, ATTACK_DESK, GtkBox)

/* @aim must outlive its use. The desk's real dice serve every offer in @scope. */
void rush_attack_desk_set_up (RushAttackDesk *self, RushAim *aim, GtkWidget *scope);
void rush_attack_desk_update (RushAttackDesk *self);

/* Makes the attack on @id, as rush_aim_attack() takes it, with what has been typed. */
void rush_attack_desk_strike (RushAttackDesk *self, int id);

/* Closes the form for damage and conditions, whose line has been run. */
void rush_attack_desk_close_form (RushAttackDesk *self);
