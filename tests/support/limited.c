/* limited FILE_BYTES|any ADDRESS_BYTES|any unprivileged|same PROGRAM [WORD]...
 * Runs a program under the limits that libuv cannot set, for process.lua. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */
#include <linux/capability.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

/* With the signal ignored, the write fails instead of ending the program. */
static bool limit_files(const char *bytes)
{
    rlim_t size = strtoull(bytes, NULL, 10);
    return signal(SIGXFSZ, SIG_IGN) != SIG_ERR &&
           setrlimit(RLIMIT_FSIZE, &(struct rlimit){size, size}) == 0;
}

static bool limit_address_space(const char *bytes)
{
    rlim_t size = strtoull(bytes, NULL, 10);
    return setrlimit(RLIMIT_AS, &(struct rlimit){size, size}) == 0;
}

static bool obey_permissions(void)
{
    return geteuid() != 0 || prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0) == 0;
}

int main(int count, char **words)
{
    if (count < 5) return 2;
    bool ready = (strcmp(words[1], "any") == 0 || limit_files(words[1])) &&
                 (strcmp(words[2], "any") == 0 || limit_address_space(words[2])) &&
                 (strcmp(words[3], "same") == 0 || obey_permissions());
    if (ready) execv(words[4], words + 4);
    perror("limited");
    return 127;
}
