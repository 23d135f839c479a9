#include "base/text/scan.h"

#include <math.h>
#include <string.h>

char *gait_scan_word(char **at)
{
    gait_skip_spaces(at);
    char *word = *at;
    while (!gait_ends_word(**at)) ++*at;
    if (**at) *(*at)++ = '\0';
    return word;
}

char *gait_scan_rest(char **at)
{
    gait_skip_spaces(at);
    char *start = *at, *end = start;
    /* 3ds Max names things "Material #25", so only a # with a space on each side is a comment. */
    while (*end && !(gait_is_space(end[0]) && end[1] == '#' && gait_ends_word(end[2]))) end++;
    while (end > start && gait_is_space(end[-1])) end--;
    if (end - start >= 2 && *start == '"' && end[-1] == '"') {
        start++;
        end--;
    }
    *end = '\0';
    *at = end;
    return start;
}

/* Rounds correctly for up to 15 digits and a power within 22, which is all that tools write. */
static double times_power_of_ten(double value, int power)
{
    static const double EXACT[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                   1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                   1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    for (; power > 22 && isfinite(value) && value > 0.0; power -= 22) value *= 1e22;
    for (; power < -22 && value > 0.0; power += 22) value /= 1e22;
    if (power > 22 || power < -22) return value;
    return power < 0 ? value / EXACT[-power] : value * EXACT[power];
}

static int scan_exponent(char **at)
{
    char *next = *at;
    if (gait_lower(*next++) != 'e') return 0;
    bool negative = *next == '-';
    if (negative || *next == '+') next++;
    if (!gait_is_digit(*next)) return 0;
    int exponent = 0;
    for (; gait_is_digit(*next); next++) {
        if (exponent < 10000) exponent = exponent * 10 + (*next - '0');
    }
    *at = next;
    return negative ? -exponent : exponent;
}

bool gait_scan_number(char **at, double *number)
{
    const uint64_t full = UINT64_C(100000000000000000);
    bool negative = gait_skip_spaces(at) == '-';
    char *next = *at + (negative || **at == '+');
    uint64_t digits = 0;
    int power = 0;

    bool has_digits = gait_is_digit(*next);
    for (; gait_is_digit(*next); next++) {
        if (digits < full) {
            digits = digits * 10 + (uint64_t)(*next - '0');
        } else {
            power++;
        }
    }
    if (*next == '.' || (*next == ',' && gait_is_digit(next[1]))) {
        has_digits |= gait_is_digit(*++next);
        for (; gait_is_digit(*next); next++) {
            if (digits >= full) continue;
            digits = digits * 10 + (uint64_t)(*next - '0');
            power--;
        }
    }
    if (!has_digits) return false;

    power += scan_exponent(&next);
    double size = times_power_of_ten((double)(int64_t)digits, power);
    if (!isfinite(size)) return false;
    *number = negative ? 0.0 - size : size;
    *at = next;
    return true;
}

bool gait_scan_number_word(char **at, double *number)
{
    gait_skip_spaces(at);
    char *next = *at;
    if (!gait_scan_number(&next, number)) return false;
    /* Old Microsoft libraries print NaN as 1.#QNAN, which is not 1. and a comment. */
    if (!gait_ends_word(*next) && (*next != '#' || next[-1] == '.')) return false;
    *at = next;
    return true;
}

bool gait_starts_with(const char *string, const char *start)
{
    for (; *start; start++, string++) {
        if (gait_lower(*string) != gait_lower(*start)) return false;
    }
    return true;
}

bool gait_same_word(const char *a, const char *b)
{
    return gait_starts_with(a, b) && a[strlen(b)] == '\0';
}

bool gait_contains(const char *string, const char *part)
{
    for (; *string; string++) {
        if (gait_starts_with(string, part)) return true;
    }
    return false;
}

bool gait_is_one_of(const char *word, const char *const *words)
{
    for (; *words; words++) {
        if (gait_same_word(word, *words)) return true;
    }
    return false;
}
