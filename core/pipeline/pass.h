/* Does a step on a scene. Scripts, previews, GEGL operations and live strokes all come through
 * here, so they give the same bytes. Call it on the thread that may fetch from the scene's maps. */

#pragma once

#include "base/progress.h"
#include "pipeline/scene.h"
#include "pipeline/step.h"

#define TW_MAX_DABS 4000000

typedef struct _TwPass TwPass;

/** Checks @step, and that it fits @scene, whose channels in use are decided. It changes nothing,
 * and borrows both. The step's images must be open. On failure @faulty_key, if not NULL, gets the
 * key at fault or NULL. */
TwPass *tw_pass_new (const TwStep *step, const TwScene *scene, const char **faulty_key,
                     GError **error);

/** Frees @pass. */
void tw_pass_free (TwPass *pass);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwPass, tw_pass_free)

/** How many texels around a rectangle its result depends on. */
int tw_pass_get_margin (const TwPass *pass);

/** Does the step on the scene's map as that is now. Only a cancel fails it, and leaves the map
 * partly done. @progress may be NULL. */
gboolean tw_pass_run (TwPass *pass, TwProgress *progress, GError **error);

/** Does at least @rect of the step in @into, a mirror of the scene's map that is still unchanged in
 * the tiles of @rect. The scene's map stays as it is. */
void tw_pass_render (TwPass *pass, TwMap *into, TwRect rect);

/** Whether tw_pass_do_samples() can do the whole step. */
gboolean tw_pass_can_do_samples (const TwPass *pass);

/** Does the step on @count stored samples of the map and the same ones of the step's image, in any
 * order, such as interleaved. It spares a caller who has them so the way through planes. */
void tw_pass_do_samples (const TwPass *pass, const guint8 *old, const guint8 *image, guint8 *to,
                         int count);

/** Adds @point, or a lift, to a live stroke on the scene's map, in place of the step's own points.
 * One pass makes one stroke. Refuses a point out of range or too far away, and then adds nothing.
 */
gboolean tw_pass_move_to (TwPass *pass, TwPoint point, GError **error);

/** Brings the scene's map up to date with the points so far. Returns the bounds of what it may have
 * changed. */
TwRect tw_pass_flush (TwPass *pass);

/** The undo record of the live stroke, for tw_map_exchange(): a mirror that holds the tiles as they
 * were. NULL before the first point. */
TwMap *tw_pass_get_before (const TwPass *pass);

/** tw_pass_new() and tw_pass_run() in one. */
gboolean tw_step_run (const TwStep *step, const TwScene *scene, TwProgress *progress,
                      GError **error);
