/* Times the painting window in a real GIMP, which the tests' harness drives.
 *
 *   painter-times SIDE MATERIALS open|fit|actual SIZE [TOOL]
 *
 * It prints "@" and milliseconds: the fastest opening, or the time that nine in ten mouse moves
 * stay within, with the whole map shown or at 100%. Each move is long enough to lay a new dab.
 */

#include "gimp/painter/studio.h"

#include <glib/gstdio.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define N_OPENINGS 3
#define N_STROKES  4
#define N_MOVES    16
#define DISTANCE   0.15

#define USER_TIME_FIELD 12 /* in /proc/PID/stat, after the name */
#define RESTING_TICKS   4

/* The part of the window in which the strokes stay. */
static const TwRect room = { 260, 120, 480, 480 };

/* About how many pixels the whole map takes. */
#define FITTED_SIDE 600.0

static struct
{
  int         side, n_materials, size;
  const char *what, *tool;
  char       *log;
} job;

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* The times that the window has logged for @word, sorted. */
static GArray *
read_laps (const char *word)
{
  GArray          *laps = g_array_new (FALSE, FALSE, sizeof (double));
  g_autofree char *text = NULL;

  g_file_get_contents (job.log, &text, NULL, NULL);
  for (const char *line = text; line && (line = strstr (line, word)); line++)
    g_array_append_vals (laps, &(double){ g_ascii_strtod (line + strlen (word), NULL) }, 1);
  g_array_sort (laps, compare_numbers);
  return laps;
}

static int
count_laps (const char *word)
{
  g_autoptr (GArray) laps = read_laps (word);

  return (int) laps->len;
}

static double
find_quantile (const char *word, double share)
{
  g_autoptr (GArray) laps = read_laps (word);

  return g_array_index (laps, double, (int) floor (share * (laps->len - 1)));
}

/* The processor time of GIMP and the X server so far, in clock ticks. */
static guint64
count_ticks (void)
{
  g_autofree char *list = g_strdup_printf ("/proc/self/task/%d/children", getpid ());
  g_autofree char *text = NULL;
  g_auto (GStrv)   children = NULL;
  guint64          ticks = 0;

  g_assert_true (g_file_get_contents (list, &text, NULL, NULL));
  children = g_strsplit (g_strstrip (text), " ", -1);
  for (char **child = children; *child; child++)
    {
      g_autofree char *path = g_strdup_printf ("/proc/%s/stat", *child);
      g_autofree char *line = NULL;
      g_auto (GStrv)   fields = NULL;

      if (!g_file_get_contents (path, &line, NULL, NULL))
        continue;
      fields = g_strsplit (strrchr (line, ')'), " ", -1);
      ticks += g_ascii_strtoull (fields[USER_TIME_FIELD], NULL, 10);
    }
  return ticks;
}

/* GIMP takes seconds to draw a new stack in its own window. */
static gboolean
is_gimp_at_rest (void)
{
  guint64 before = count_ticks ();

  g_usleep (G_USEC_PER_SEC);
  return count_ticks () - before <= RESTING_TICKS;
}

/* Back and forth across the room. */
static void
paint_stroke (TwWindow window, int number, int stride)
{
  g_autoptr (GString) moves = g_string_new (NULL);
  int                 y = room.y + number * room.height / N_STROKES;

  for (int i = 1; i <= N_MOVES; i++)
    g_string_append_printf (
        moves, "sleep 0.05 mousemove --window %" G_GUINT64_FORMAT " %d %d ", window,
        room.x + room.width - ABS (i * stride % (2 * room.width) - room.width), y + 4 * i);
  tw_screen_do ("key %d mousemove --window %" G_GUINT64_FORMAT
                " %d %d mousedown 1 sleep 0.2 %s sleep 0.05 mouseup 1",
                number + 1, window, room.x, y, moves->str);
  TW_WAIT_UNTIL (count_laps ("land") > number);
}

static void
measure (void)
{
  g_autoptr (TwMap) map = tw_test_map_new (
      (TwShape){ job.side, job.side, TW_DEPTH_8, tw_channels_first (job.n_materials) },
      TW_TEST_LANDSCAPE, 1);
  g_autofree char *memory =
      g_strdup_printf ("{'kit': {'tool': '%s'}, "
                       "'paint': {'do': 'paint', 'size': %d, 'hardness': 0.5, 'distance': %g}}",
                       job.tool, job.size, DISTANCE);
  gboolean opens = g_str_equal (job.what, "open"), fits = g_str_equal (job.what, "fit");
  Studio   studio = { 0 };

  job.log = tw_test_path ("times");
  tw_gimp_setenv ("TERRAWEIGHT_PAINTER_TIMES", job.log);
  tw_screen_show_image (tw_gimp_new_stack (map, "").image);
  studio_set_memory (memory);
  TW_WAIT_UNTIL (is_gimp_at_rest ());

  for (int i = 0; i < (opens ? N_OPENINGS : 1); i++)
    {
      studio.window = studio_launch ();
      TW_WAIT_UNTIL (count_laps ("open") > i);
      tw_screen_do ("key %s", fits ? "f" : "z");
      for (int stroke = 0; !opens && stroke < N_STROKES; stroke++)
        paint_stroke (studio.window, stroke,
                      (int) ceil (1.1 * DISTANCE * job.size * (fits ? FITTED_SIDE / job.side : 1)));
      studio_close (&studio);
    }
  if (!opens)
    g_test_message ("%d moves: median %.1f ms, slowest %.1f ms; a stroke lands in %.0f ms",
                    count_laps ("move"), find_quantile ("move", 0.5), find_quantile ("move", 1),
                    find_quantile ("land", 0.5));
  g_print ("@%.3f\n", opens ? find_quantile ("open", 0) : find_quantile ("move", 0.9));
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_return_val_if_fail (argc == 5 || argc == 6, EXIT_FAILURE);
  job.side = (int) g_ascii_strtoll (argv[1], NULL, 10);
  job.n_materials = (int) g_ascii_strtoll (argv[2], NULL, 10);
  job.what = argv[3];
  job.size = (int) g_ascii_strtoll (argv[4], NULL, 10);
  job.tool = argc == 6 ? argv[5] : "paint";
  g_test_add_func ("/painter/times", measure);
  return tw_gimp_run_tests (TW_GIMP_WINDOWS);
}
