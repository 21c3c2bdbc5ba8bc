/* The session procedures, from Script-Fu in gimp-console. */

#include "gimp/support/stacks.h"

#define SHAPE ((TwShape){ 300, 270, TW_DEPTH_8, TW_CHANNELS_RGBA })

#define POINTS "'points': [[20, 30, 1], [170.5, 140, 0.5], null, [200, 40, 1], [260, 230, 1]]"

/* Scheme's form of JSON that has single quotes. */
static char *
quote (const char *json)
{
  GString *text = g_string_new (json);

  g_string_replace (text, "'", "\\\"", 0);
  return g_string_free (g_string_append_c (g_string_prepend_c (text, '"'), '"'), FALSE);
}

static int
start (int drawable, const char *settings)
{
  g_autofree char *quoted = quote (settings);

  return tw_gimp_int ("(terraweight-session-start %d %s)", drawable, quoted);
}

/* Calls terraweight-@procedure with @session, the Scheme in @args, and @keys unless that is NULL.
 */
static void
assert_answer (const char *expected, const char *procedure, int session, const char *args,
               const char *keys)
{
  g_autofree char *quoted = keys ? quote (keys) : g_strdup ("");
  g_autofree char *answer =
      tw_gimp_eval ("(terraweight-%s %d %s %s)", procedure, session, args, quoted);
  g_autofree char *prefix = g_strdup_printf ("(\"%s\" ", expected);

  if (!g_str_has_prefix (answer, prefix))
    g_error ("%s answered %s, not %s", procedure, answer, expected);
}

static void
call (const char *procedure, int session)
{
  assert_answer ("applied", procedure, session, "", NULL);
}

/* Sends POINTS. @lead stands before each position. */
static void
send_stroke (int session, const char *procedure, const char *lead, const char *keys)
{
  static const char *const points[] = { "20 30 1", "170.5 140 0.5", "200 40 1", "260 230 1" };
  g_autofree char         *quoted = quote (keys);

  call ("stroke-begin", session);
  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    {
      if (i == 2)
        call ("stroke-reset", session);
      tw_gimp_do ("(terraweight-%s %d %s %s %s)", procedure, session, lead, points[i], quoted);
    }
  g_assert_true (tw_gimp_int ("(terraweight-in-stroke %d)", session));
  call ("stroke-end", session);
  g_assert_false (tw_gimp_int ("(terraweight-in-stroke %d)", session));
}

static void
register_stamp (int session)
{
  g_autoptr (TwMap) stamp =
      tw_test_map_new ((TwShape){ 40, 30, TW_DEPTH_8, TW_CHANNELS_RGBA }, TW_TEST_WEIGHTS, 5);
  g_autofree char *path = g_strstrip (tw_test_save_packed (stamp, "stamp"));
  g_autofree char *args = g_strdup_printf ("\"stamp\" \"%s\"", path);

  assert_answer ("applied", "splat-register", session, args, NULL);
}

static void
test_before_any_session (void)
{
  assert_answer ("out-of-order", "stroke-begin", 1, "", NULL);
  assert_answer ("out-of-order", "pick", 1, "0 0", NULL);
  g_assert_false (tw_gimp_int ("(terraweight-in-stroke 1)"));
}

static void
test_bad_text (void)
{
  g_autoptr (TwMap) map = tw_test_map_new (SHAPE, TW_TEST_LANDSCAPE, 1);
  int               layer = tw_gimp_new_image (map).layer, session;

  for (int i = 0; i < 2; i++)
    tw_gimp_assert_fails ("wrap", "(terraweight-session-start %d \"\\\"warp\\\": true\")", layer);
  session = start (layer, "");
  call ("stroke-begin", session);
  tw_gimp_assert_fails ("size", "(terraweight-paint-to %d 1 1 1 \"\\\"sise\\\": 4\")", session);
  assert_answer ("no-change", "session-end", session, "", NULL);
}

static void
test_same_as_script (void)
{
  static const char steps[] =
      "'wrap': true, 'materials': ['a', 'b', 'c', 'd'], 'brush': {'size': 50, 'hardness': 0.4}, "
      "'steps': [{'do': 'paint', 'material': 'b', 'flow': 0.6, " POINTS "},"
      "{'do': 'displace', 'amount': 7, " POINTS "}, {'do': 'smooth', 'radius': 4, " POINTS "},"
      "{'do': 'splat', 'image': 'stamp_0.png', 'angle': 20, " POINTS "}]";

  for (int as_stack = 0; as_stack < 2; as_stack++)
    {
      g_autoptr (TwMap) map = tw_test_map_new (SHAPE, TW_TEST_LANDSCAPE, 1);
      g_autoptr (TwMap) expected = NULL;
      int layer = (as_stack ? tw_gimp_new_stack (map, "a,b,c,d") : tw_gimp_new_image (map)).layer;
      int session = start (layer, "{'wrap': true, 'materials': ['a', 'b', 'c', 'd'], "
                                  "'brush': {'size': 50, 'hardness': 0.4}}");

      register_stamp (session);
      send_stroke (session, "paint-to", "", "{'material': 'b', 'flow': 0.6}");
      send_stroke (session, "displace-to", "", "{'amount': 7}");
      send_stroke (session, "smooth-to", "", "'radius': 4");
      send_stroke (session, "splat-apply", "\"stamp\"", "{'angle': 20}");
      call ("session-end", session);

      expected = tw_test_run_script ((TwScene){ map }, steps);
      if (as_stack)
        tw_gimp_assert_exports (layer, expected);
      else
        tw_gimp_assert_holds (layer, expected, 0);
    }
}

/* Two on one layer and one on another, with strokes open in all. They land in the order of ending.
 */
static void
test_several_at_once (void)
{
#define HALF "'size': 80, 'opacity': 0.5, 'material': "
  g_autoptr (TwMap) map = tw_test_map_new (SHAPE, TW_TEST_LANDSCAPE, 1);
  g_autoptr (TwMap) both = tw_test_run_script (
      (TwScene){ map }, "'steps': [{'do': 'paint', " HALF "2, 'points': [[110, 100]]},"
                        "{'do': 'paint', " HALF "1, 'points': [[100, 100]]}]");
  g_autoptr (TwMap) one = tw_test_run_script ((TwScene){ map }, "'steps': [{'do': 'paint', " HALF
                                                                "3, 'points': [[90, 100]]}]");
  int               shared = tw_gimp_new_image (map).layer, other = tw_gimp_new_image (map).layer;
  int               sessions[] = { start (shared, ""), start (shared, ""), start (other, "") };

  for (int i = 0; i < 3; i++)
    call ("stroke-begin", sessions[i]);
  assert_answer ("applied", "paint-to", sessions[0], "100 100 1", HALF "1");
  assert_answer ("applied", "paint-to", sessions[1], "110 100 1", HALF "2");
  assert_answer ("applied", "paint-to", sessions[2], "90 100 1", HALF "3");
  for (int i = 2; i >= 0; i--)
    call ("session-end", sessions[i]);
  tw_gimp_assert_holds (shared, both, 0);
  tw_gimp_assert_holds (other, one, 0);
}

static void
test_answers (void)
{
  g_autoptr (TwMap) map = tw_test_map_new_flat (SHAPE, (float[]){ 51, 153, 0, 0 });
  TwTestImage       made = tw_gimp_new_image (map);
  int               session = start (made.layer, "");
  g_autofree char  *picked = tw_gimp_eval ("(terraweight-pick %d 5 5)", session);

  g_assert_cmpstr (picked, ==, "(\"applied\" \"\" 1 4 #(0.2 0.6 0.0 0.0))");
  assert_answer ("refused", "pick", session, "-1 5", NULL);
  register_stamp (session);
  assert_answer ("refused", "splat-register", session, "\"x\" \"layer:nowhere\"", NULL);
  assert_answer ("out-of-order", "splat-apply", session, "\"stamp\" 50 50 1", "");
  assert_answer ("out-of-order", "stroke-end", session, "", NULL);
  assert_answer ("out-of-order", "stroke-reset", session, "", NULL);

  call ("stroke-begin", session);
  assert_answer ("out-of-order", "stroke-begin", session, "", NULL);
  assert_answer ("refused", "splat-apply", session, "\"x\" 50 50 1", "");
  assert_answer ("refused", "paint-to", session, "50 50 1", "'material': 7");
  assert_answer ("no-change", "splat-apply", session, "\"stamp\" -50 50 1", "");
  assert_answer ("no-change", "stroke-end", session, "", NULL);

  call ("stroke-begin", session);
  assert_answer ("applied", "splat-apply", session, "\"stamp\" 50 50 1", "");
  tw_gimp_do ("(gimp-item-set-lock-content %d TRUE)", made.layer);
  assert_answer ("read-only", "splat-apply", session, "\"stamp\" 90 50 1", "");
  assert_answer ("read-only", "stroke-end", session, "", NULL);
  assert_answer ("read-only", "stroke-begin", session, "", NULL);
  tw_gimp_assert_holds (made.layer, map, 0);

  tw_gimp_do ("(gimp-item-set-lock-content %d FALSE)", made.layer);
  call ("stroke-begin", session);
  assert_answer ("refused", "splat-apply", session, "\"stamp\" 50 50 1", "'materials': [2, 40]");
  call ("stroke-end", session);
  g_assert_false (tw_gimp_holds (made.layer, map));

  call ("stroke-begin", session);
  tw_gimp_do ("(gimp-image-delete %d)", made.image);
  assert_answer ("no-terrain", "splat-apply", session, "\"stamp\" 50 50 1", "");
  assert_answer ("no-terrain", "pick", session, "5 5", NULL);
  assert_answer ("no-terrain", "session-end", session, "", NULL);
  assert_answer ("out-of-order", "session-end", session, "", NULL);
}

static void
test_locked_stack (void)
{
  g_autoptr (TwMap) map = tw_test_map_new (SHAPE, TW_TEST_LANDSCAPE, 1);
  TwTestImage       made = tw_gimp_new_stack (map, "a,b,c,d");
  int               session = start (made.layer, "");
  int               items[] = { made.layer, tw_gimp_find_layer (made.image, "c") };

  call ("stroke-begin", session);
  for (guint i = 0; i < G_N_ELEMENTS (items); i++)
    {
      tw_gimp_do ("(gimp-item-set-lock-content %d TRUE)", items[i]);
      assert_answer ("read-only", "paint-to", session, "50 50 1", "'material': 0");
      tw_gimp_do ("(gimp-item-set-lock-content %d FALSE)", items[i]);
    }
  assert_answer ("no-change", "session-end", session, "", NULL);
}

/* GIMP ends a plug-in that asks for tiles of a drawable as it no longer is. */
static void
test_image_changes_shape (void)
{
  static const char *const changes[] = { "(gimp-image-scale %d 100 100)",
                                         "(gimp-image-convert-precision %d 250)" };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (TwMap) map = tw_test_map_new (SHAPE, TW_TEST_LANDSCAPE, 1);
      TwTestImage       made = i % 2 ? tw_gimp_new_stack (map, "a,b,c,d") : tw_gimp_new_image (map);
      int               session = start (made.layer, "");

      call ("stroke-begin", session);
      tw_gimp_do (changes[i / 2], made.image);
      tw_gimp_do ("(terraweight-paint-to %d 250 250 1 \"\\\"material\\\": 1\")", session);
      assert_answer ("no-terrain", "session-end", session, "", NULL);
    }
}

/* However soon after the last call: a drawable is trusted only within one. */
static void
test_image_changes_within_a_stroke (void)
{
  g_autoptr (TwMap) map = tw_test_map_new (SHAPE, TW_TEST_LANDSCAPE, 1);
  TwTestImage       made = tw_gimp_new_image (map);
  g_autofree char  *keys = quote ("'material': 1, 'size': 8");
  int               session = start (made.layer, "");

  call ("stroke-begin", session);
  tw_gimp_do ("(terraweight-paint-to %d 20 20 1 %s) (gimp-layer-resize %d 100 100 0 0)"
              "(terraweight-paint-to %d 250 250 1 %s)",
              session, keys, made.layer, session, keys);
  assert_answer ("no-terrain", "session-end", session, "", NULL);
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/sessions/before-any-session", test_before_any_session);
  g_test_add_func ("/sessions/bad-text", test_bad_text);
  g_test_add_func ("/sessions/same-as-script", test_same_as_script);
  g_test_add_func ("/sessions/several-at-once", test_several_at_once);
  g_test_add_func ("/sessions/answers", test_answers);
  g_test_add_func ("/sessions/locked-stack", test_locked_stack);
  g_test_add_func ("/sessions/image-changes-shape", test_image_changes_shape);
  g_test_add_func ("/sessions/image-changes-within-a-stroke", test_image_changes_within_a_stroke);
  return tw_gimp_run_tests (TW_GIMP_CONSOLE);
}
