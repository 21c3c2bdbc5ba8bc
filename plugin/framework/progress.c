#include "framework/progress.h"

#include <libgimp/gimp.h>

/* Each move is a call to GIMP, and nobody sees more of them than this. */
#define FRAME_MICROSECONDS 20000

static gboolean is_shown;
static double   stage_start, stage_end;

static gboolean
move_bar (TwProgress *progress, double fraction)
{
  static gint64 moved_at;
  gint64        now = g_get_monotonic_time ();

  if (is_shown && now - moved_at >= FRAME_MICROSECONDS)
    {
      gimp_progress_update (stage_start + fraction * (stage_end - stage_start));
      moved_at = now;
    }
  return TRUE;
}

static TwProgress bar = { move_bar };

TwProgress *
tw_progress_bar_start (const char *text)
{
  gimp_progress_init (text);
  is_shown = TRUE;
  return tw_progress_bar_use_part (0, 1);
}

TwProgress *
tw_progress_bar_use_part (double start, double end)
{
  stage_start = start;
  stage_end = end;
  return &bar;
}

void
tw_progress_bar_end (void)
{
  if (is_shown)
    gimp_progress_end ();
  is_shown = FALSE;
}
