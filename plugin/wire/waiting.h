/* How the plug-in waits for GIMP's answers. */

#pragma once

/** Makes the plug-in stay awake for a moment before it sleeps on an answer. GIMP answers a request
 * for a tile within microseconds, and waking a processor takes several times as long. */
void tw_wire_wait_awake (void);
