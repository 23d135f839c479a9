/* UTF-8 on the console. The C library writes a byte at a time, which a console shows wrongly
 * whatever its code page, so text goes through a pipe to a thread that writes whole characters. */
#ifndef GAIT_BASE_SYSTEM_WINDOWS_CONSOLE_H
#define GAIT_BASE_SYSTEM_WINDOWS_CONSOLE_H

/* Takes over those of standard output and standard error that go to the console. */
void gait_console_open(void);

/* Waits until all is shown. Exiting does this too. */
void gait_console_close(void);

#endif
