/* The bake from Script-Fu, and the batch interpreter beside the shell. */

#include "gimp/support/stacks.h"
#include "map/texels.h"

#include <glib/gstdio.h>
#include <string.h>

#define THREE_STEPS                                                                             \
  "'steps': [{'do': 'paint', 'material': 1, 'size': 60, 'hardness': 0.4, 'points': [[40, 40], " \
  "[200, 90]]},"                                                                                \
  "{'do': 'smooth', 'method': 'median', 'radius': 2, 'size': 80, 'points': [[120, 70]]},"       \
  "{'do': 'splat', 'image': 'splat_0.png', 'size': 50, 'angle': 20, 'points': [[100, 150]]}]"

static const TwShape small = { 150, 140, TW_DEPTH_8, TW_CHANNELS_RGBA };

static void
interpret (const char *const *commands)
{
  g_autofree char *printed = tw_gimp_interpret (commands);

  if (strstr (printed, "experienced"))
    g_error ("%s", printed);
}

static void
run_in_shell (const char *command)
{
  g_autofree char   *line = g_strdup_printf ("'%s' %s", TW_COMMAND, command);
  g_autofree char   *folder = tw_test_path (".");
  g_auto (GStrv)     argv = NULL;
  g_autoptr (GError) error = NULL;
  int                status;

  g_assert_true (g_shell_parse_argv (line, NULL, &argv, NULL));
  g_spawn_sync (folder, argv, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL, NULL, &status,
                &error);
  g_assert_no_error (error);
  g_assert_true (g_spawn_check_wait_status (status, NULL));
}

static void
assert_three_ways_agree (const char *input)
{
  g_autoptr (TwMap) splat =
      tw_test_map_new ((TwShape){ 16, 16, TW_DEPTH_8, TW_CHANNELS_RGB }, TW_TEST_LANDSCAPE, 1);
  g_autofree char  *splat_path = tw_test_save_packed (splat, "splat");
  g_autofree char  *output = tw_test_path ("script-fu.png");
  g_autofree char  *in_shell = g_strdup_printf ("run script.json '%s' -o shell.png", input);
  g_autofree char  *in_gimp = g_strdup_printf ("run script.json '%s' -o interpreter.png", input);
  g_autoptr (TwMap) before = tw_test_load_image (input);
  g_autoptr (TwMap) after = NULL;
  int               image = tw_gimp_int ("(gimp-file-load 1 \"%s\" \"file\")", input);
  int               layer = tw_gimp_int ("(gimp-image-get-active-layer %d)", image);

  tw_gimp_run_script (layer, THREE_STEPS);
  tw_gimp_do ("(plug-in-terraweight-export 1 %d %d \"%s\")", image, layer, output);
  run_in_shell (in_shell);
  interpret ((const char *[]){ in_gimp, NULL });
  tw_test_assert_same_files ("script-fu.png", "shell.png");
  tw_test_assert_same_files ("interpreter.png", "shell.png");

  after = tw_test_load_image (output);
  g_assert_cmpfloat (tw_map_get_sample (after, 40, 40, 1), ==, 255);
  for (int y = 0; y < before->shape.height; y++)
    for (int x = y < 190 ? 240 : 0; x < before->shape.width; x++)
      TW_FOR_EACH_CHANNEL (channel, before->shape.channels)
        g_assert_cmpfloat (tw_map_get_sample (after, x, y, channel), ==,
                           tw_map_get_sample (before, x, y, channel));
}

static void
test_three_ways (void)
{
  g_autoptr (TwMap) map =
      tw_test_map_new ((TwShape){ 260, 200, TW_DEPTH_8, 0xf }, TW_TEST_WEIGHTS, 1);
  g_autofree char *path = tw_test_save_packed (map, "carte d’été");

  assert_three_ways_agree (path);
}

static void
test_three_ways_on_real_maps (void)
{
  static const char *const names[] = { "maps/hterrain_splat_513.png",
                                       "maps/zephyr_map2_splat_513.tga",
                                       "maps/away3d_splat_rgb_1024.png",
                                       "maps/mundus_splat_512.png" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = tw_test_find_sample (names[i]);

      if (!path)
        return;
      assert_three_ways_agree (path);
    }
}

static void
test_interpreter_and_xcf (void)
{
  g_autoptr (TwMap) map = tw_test_map_new (small, TW_TEST_NOISE, 2);
  g_autofree char  *input = tw_test_save_packed (map, "in");
  g_autofree char  *xcf = tw_test_path ("painted.xcf");
  g_autofree char  *script =
      tw_test_write_script ("'steps': [{'do': 'smooth', 'size': 90, 'points': [[70, 70]]}]");
  g_autofree char *printed = NULL;

  run_in_shell ("run script.json in_0.png -o shell.png");
  interpret ((const char *[]){ "convert in_0.png -o in.xcf --materials grass,rock,sand,snow",
                               "convert in.xcf -o back.png", "run script.json in.xcf -o direct.png",
                               "run script.json in.xcf -o painted.xcf",
                               "convert painted.xcf -o indirect.png", NULL });
  tw_test_assert_same_files ("back.png", "in_0.png");
  tw_test_assert_same_files ("direct.png", "shell.png");
  tw_test_assert_same_files ("indirect.png", "shell.png");
  tw_gimp_find_mask (tw_gimp_int ("(gimp-file-load 1 \"%s\" \"file\")", xcf), "sand");

  g_free (tw_test_write ("grey.pgm", "P2 2 1 255 7 200\n"));
  printed = tw_gimp_interpret ((const char *[]){ "convert grey.pgm -o grey.png",
                                                 "run nothing.json in.xcf -o shell.png", NULL });
  tw_test_assert_has (printed, "executed successfully");
  tw_test_assert_has (printed, "experienced an execution error");
  tw_test_assert_has (printed, "nothing.json");
  tw_test_assert_same_files ("direct.png", "shell.png");
}

/* JPEG will do for a picture but not for weights, and the picture of a stack is never its weights.
 */
static void
test_other_formats (void)
{
  g_autoptr (TwMap) map = tw_test_map_new (small, TW_TEST_WEIGHTS, 2);
  g_autofree char  *packed = tw_test_path ("stack.xcf.gz");
  g_autofree char  *lossy = tw_test_path ("weights.jpg");
  g_autofree char  *printed = NULL;
  TwTestImage       stack = tw_gimp_new_stack (map, "");

  tw_gimp_do ("(gimp-file-save 1 %d %d \"%s\" \"file\")", stack.image, stack.layer, packed);
  interpret ((const char *[]){ "convert stack.xcf.gz -o back.png",
                               "preview back.png -o picture.jpg", NULL });
  tw_test_assert_same_files ("back.png", "opened_0.png");

  printed = tw_gimp_interpret ((const char *[]){ "convert back.png -o weights.jpg", NULL });
  tw_test_assert_has (printed, "would change the numbers");
  g_assert_false (g_file_test (lossy, G_FILE_TEST_EXISTS));
  tw_gimp_assert_fails ("holds a stack", "(plug-in-terraweight-open 1 \"%s\" \"\" \"\" \"\")",
                        packed);
}

static void
assert_mask_is (int image, const char *name, TwShape shape, float level)
{
  g_autoptr (TwMap) expected = tw_test_map_new_flat (shape, &level);

  tw_gimp_assert_holds (tw_gimp_find_mask (image, name), expected, 0);
}

static void
test_bake (void)
{
  g_autoptr (TwMap) map = tw_test_map_new_flat ((TwShape){ 30, 20, TW_DEPTH_FLOAT, 0xf },
                                                (float[]){ 0.5, 0.25, 0.25, 0 });
  TwTestImage       made = tw_gimp_new_image (map);
  TwShape           shape = { 256, 256, TW_DEPTH_8, TW_CHANNEL (0) };
  g_autofree char  *args = g_strdup_printf ("%d %d", made.image, made.layer);
  int baked = tw_gimp_int ("(plug-in-terraweight-splat-bake 1 %s \"auto\" 256 8)", args);

  assert_mask_is (baked, "Red", shape, 255);
  assert_mask_is (baked, "Green", shape, 85);
  assert_mask_is (baked, "Blue", shape, 64);
  assert_mask_is (baked, "Alpha", shape, 0);
  baked = tw_gimp_int ("(plug-in-terraweight-splat-bake RUN-WITH-LAST-VALS %s \"\" 0 0)", args);
  assert_mask_is (baked, "Green", shape, 85);

  baked = tw_gimp_int ("(plug-in-terraweight-splat-bake 1 %s \"g\" 0 16)", args);
  assert_mask_is (baked, "Green", (TwShape){ 30, 20, TW_DEPTH_16, TW_CHANNEL (0) }, 16384);
  g_assert_cmpint (tw_gimp_int ("(gimp-image-get-layer-by-name %d \"Red\")", baked), ==, -1);
  tw_gimp_assert_fails ("16384", "(plug-in-terraweight-splat-bake 1 %s \"auto\" 16385 8)", args);
  tw_gimp_assert_fails ("12", "(plug-in-terraweight-splat-bake 1 %s \"auto\" 0 12)", args);
}

/* Tiles then go through the pipe, which takes each in several pieces. */
static void
test_without_shared_memory (void)
{
  g_autoptr (TwMap) map =
      tw_test_map_new ((TwShape){ 300, 270, TW_DEPTH_16, TW_CHANNELS_RGBA }, TW_TEST_NOISE, 1);
  g_autofree char *input = tw_test_save_packed (map, "in");
  g_autofree char *script =
      tw_test_write ("script.json", "{\"terraweight\": 1, \"steps\": [{\"do\": \"smooth\"}]}");
  g_autofree char *output = tw_test_path ("piped.png");
  g_autofree char *scheme =
      g_strdup_printf ("(let* ((image (car (gimp-file-load 1 \"%s\" \"in\")))"
                       "       (layer (car (gimp-image-get-active-layer image))))"
                       "  (plug-in-terraweight-run-script 1 image layer \"%s\")"
                       "  (plug-in-terraweight-export 1 image layer \"%s\"))",
                       input, script, output);
  g_autoptr (GSubprocessLauncher) launcher =
      tw_gimp_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autoptr (GSubprocess) console =
      g_subprocess_launcher_spawn (launcher, NULL, "gimp-console", "-i", "-d", "-f", "--no-shm",
                                   "-b", scheme, "-b", "(gimp-quit 1)", NULL);

  g_assert_true (g_subprocess_wait_check (console, NULL, NULL));
  run_in_shell ("run script.json in_0.png -o shell.png");
  tw_test_assert_same_files ("piped.png", "shell.png");
}

int
main (int argc, char **argv)
{
  tw_test_init (&argc, &argv);
  g_test_add_func ("/batch/three-ways", test_three_ways);
  g_test_add_func ("/batch/three-ways-on-real-maps", test_three_ways_on_real_maps);
  g_test_add_func ("/batch/interpreter-and-xcf", test_interpreter_and_xcf);
  g_test_add_func ("/batch/other-formats", test_other_formats);
  g_test_add_func ("/batch/bake", test_bake);
  g_test_add_func ("/batch/without-shared-memory", test_without_shared_memory);
  return tw_gimp_run_tests (TW_GIMP_CONSOLE);
}
