/* Measures Terraweight against its peers. `./run bench` starts it with the product installed in a
 * throw-away home, and in a folder that it may fill. */

#include "base/error.h"
#include "base/parallel.h"
#include "contenders/console.h"
#include "formats/codecs/image-file.h"
#include "kernels/cpu.h"
#include "measure.h"

#include <glib/gstdio.h>
#include <locale.h>
#include <stdlib.h>

#define QUICK_SIDE 2048

typedef struct
{
  gboolean quick, wide, list;
  char    *only, *real, *folder;
  int      max_side;
} Options;

static const char summary[] =
    "Measures Terraweight against its peers, by the rows of bench/rows.txt.\n\n"
    "  quick    Few runs of most rows, on maps of up to 2048²: about a minute.\n"
    "  wide     The wide part instead of the others: every step, size and interface.";

static gboolean
parse_options (int argc, char **argv, Options *options, GError **error)
{
  const GOptionEntry entries[] = {
    { "only", 0, 0, G_OPTION_ARG_STRING, &options->only,
      "Just the rows whose part and description have all of these words", "WORDS" },
    { "max-side", 0, 0, G_OPTION_ARG_INT, &options->max_side, "Make no map larger than this", "N" },
    { "real", 0, 0, G_OPTION_ARG_FILENAME, &options->real, "The map for the rows marked real",
      "FILE" },
    { "list", 0, 0, G_OPTION_ARG_NONE, &options->list, "List the rows and measure nothing" },
    { "folder", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_FILENAME, &options->folder },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("[quick] [wide]");

  g_set_prgname ("./run bench");
  g_option_context_set_summary (context, summary);
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, error))
    return FALSE;
  for (int i = 1; i < argc; i++)
    if (g_str_equal (argv[i], "quick"))
      options->quick = TRUE;
    else if (g_str_equal (argv[i], "wide"))
      options->wide = TRUE;
    else
      return tw_fail (error, TW_ERROR_USAGE, "\"%s\" is neither quick nor wide", argv[i]);
  if (options->max_side <= 0)
    options->max_side = options->quick ? QUICK_SIDE : TW_MAX_SIDE;
  return TRUE;
}

static gboolean
prepare (const Options *options, GError **error)
{
  if (options->real)
    {
      TwMap *map = tw_image_load (options->real, error);

      if (!map)
        return FALSE;
      input_set_real (map);
    }
  if (!options->folder || g_chdir (options->folder) != 0)
    return tw_fail (error, TW_ERROR_USAGE, "start the benchmark with ./run bench");
  return TRUE;
}

/* A word matches whole, or up to a hyphen: "median" finds median-2, and "8" does not find 8192. */
static gboolean
is_chosen (const Options *options, const Row *row)
{
  g_autofree char *description = report_describe (row);
  g_autofree char *text = g_strdup_printf (" %s %s %s ", row->part, description, row->peer);
  g_auto (GStrv)   words = g_strsplit (options->only ? options->only : "", " ", -1);

  for (int i = 0; words[i]; i++)
    {
      g_autofree char *escaped = g_regex_escape_string (words[i], -1);
      g_autofree char *pattern = g_strdup_printf (" %s[ -]", escaped);

      if (*words[i] && !g_regex_match_simple (pattern, text, 0, 0))
        return FALSE;
    }
  return g_str_has_prefix (row->part, "wide") == options->wide && !(options->quick && row->is_slow)
         && (row->input.content != CONTENT_REAL || options->real);
}

static int
run_rows (const Options *options, GPtrArray *rows)
{
  Effort      effort = options->quick ? (Effort){ 1, 0.1 } : (Effort){ 3, 0.7 };
  Report      report = { 0 };
  const char *part = "";

  g_print ("Terraweight %s, %s build, %d threads. Each time is the fastest of its runs.\n",
           TW_VERSION, tw_cpu_get_name (tw_cpu_get ()), tw_parallel_get_threads ());
  for (guint i = 0; i < rows->len; i++)
    {
      Row            *row = rows->pdata[i];
      g_auto (Result) result = { .percent = -1 };

      if (!is_chosen (options, row))
        continue;
      if (!g_str_equal (part, row->part))
        report_start_part (part = row->part);
      row->input.side = MIN (row->input.side, options->max_side);
      if (options->list)
        {
          g_autofree char *description = report_describe (row);

          g_print ("%s %20s %s\n", description, "", row->peer);
          continue;
        }
      measure_row (row, effort, &result);
      report_add (&report, row, &result);
    }
  console_quit ();
  if (!*part)
    g_printerr ("No row has those words.\n");
  else if (!options->list)
    report_finish (&report);
  return report.broken || !*part ? EXIT_FAILURE : EXIT_SUCCESS;
}

int
main (int argc, char **argv)
{
  Options               options = { 0 };
  g_autoptr (GError)    error = NULL;
  g_autoptr (GPtrArray) rows = NULL;

  setlocale (LC_CTYPE, "");
  if (parse_options (argc, argv, &options, &error) && prepare (&options, &error))
    rows = rows_load (ROWS_FILE, &error);
  if (!rows)
    {
      g_printerr ("%s\n", error->message);
      return EXIT_FAILURE;
    }
  return run_rows (&options, rows);
}
