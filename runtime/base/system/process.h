/* This process: its standard streams, and being asked to end. For a program, not a library. */
#ifndef GAIT_BASE_SYSTEM_PROCESS_H
#define GAIT_BASE_SYSTEM_PROCESS_H

#include <stdbool.h>

/* The first call in main. Afterwards the standard streams carry UTF-8 bytes unchanged. It includes
 * gait_child_serve. */
void gait_process_start(void);

/* The last call in main, which returns what this does. After a failure that nobody could see, as
 * after a double-click, it shows what was written to standard error. */
int gait_process_end(int status);

/* From now on, Ctrl-C or a request to end is only noted. A second ends the process at once. */
void gait_process_catch_interrupts(void);
bool gait_process_is_interrupted(void);

/* Between these, what libraries write to standard error is dropped. */
int gait_process_silence_errors(void);
void gait_process_restore_errors(int kept);

#endif
