/* A procedure of GIMP's database, described once. The description gives its registration, its menu
 * entry, its run modes and its last values. */

#pragma once

#include "base/error.h"
#include "base/intl.h"

#include <libgimp/gimp.h>

/* Translators: a menu path. Translate only its last part. */
#define TW_MENU_TERRAIN N_ ("<Image>/Filters/_Terrain")

/* Indexed images are left out, because their numbers are not weights. */
#define TW_IMAGE_TYPES "RGB*, GRAY*"

typedef struct _TwProcedure TwProcedure;

/* An argument or a result. A list of them ends with one that has no name. */
typedef struct
{
  GimpPDBArgType type;
  const char    *name;
  const char    *help;
  GimpParamData  initial; /* what a dialog shows until there are last values */
} TwArg;

/* The arguments that come before a procedure's own. */
typedef enum
{
  TW_TAKES_DRAWABLE, /* run-mode, image, drawable */
  TW_TAKES_RUN_MODE,
  TW_TAKES_NOTHING,
} TwTakes;

/* One run of a procedure. */
typedef struct
{
  const TwProcedure *procedure;
  GimpRunMode        mode;            /* non-interactive if it takes none */
  gint32             image, drawable; /* -1 if it takes none */

  /* Its own arguments and results, in the order of their lists. The call owns their strings, which
   * are never NULL: set them with tw_param_set_string(). Arrays are only borrowed. */
  GimpParam *args;
  GimpParam *results;
} TwCall;

/** TW_ERROR_CANCELLED and TW_ERROR_USAGE reach the caller as a cancel and a calling error, all
 * others as an execution error. GIMP shows the message if the call came from a menu. */
typedef gboolean (*TwCallFunc) (TwCall *call, GError **error);

struct _TwProcedure
{
  const char     *name;
  const char     *blurb; /* one line, in N_() if it is in a menu, where it is the tooltip */
  const char     *help;
  const char     *label;       /* in N_(); or NULL */
  const char     *menu;        /* or NULL */
  const char     *image_types; /* those for which the menu entry is on; NULL for always */
  GimpPDBProcType type;        /* GIMP_EXTENSION or GIMP_TEMPORARY; a plain one if left out */

  TwTakes      takes;
  const TwArg *args;    /* or NULL */
  const TwArg *results; /* or NULL */

  /* With @ask, a run with last values takes the arguments of the last run that succeeded. An
   * interactive one starts from those too, and lets @ask change them before @run. */
  TwCallFunc ask;
  TwCallFunc run;

  /** Registers what else GIMP has to know, such as file extensions. May be NULL. */
  void (*installed) (const TwProcedure *procedure);

  gconstpointer data; /* for procedures that share their functions */
};

/** Tells GIMP of @procedure: in the query, or at any time for a temporary one, which must then last
 * until the process ends. */
void tw_procedure_install (const TwProcedure *procedure);

/** Lets tw_procedure_dispatch() find @procedure. */
void tw_procedure_serve (const TwProcedure *procedure);

/** The GimpRunProc of all procedures. */
void tw_procedure_dispatch (const char *name, int n_params, const GimpParam *params, int *n_results,
                            GimpParam **results);

/** When the latest call came, by g_get_monotonic_time(). */
gint64 tw_procedure_get_call_time (void);

/** Puts a copy of @text, which may be NULL, in an argument or a result of a call. */
void tw_param_set_string (GimpParam *param, const char *text);

/** The length of @args, which may be NULL. */
int tw_args_count (const TwArg *args);

/** Fails with TW_ERROR_CANCELLED. */
gboolean tw_cancel (GError **error);
