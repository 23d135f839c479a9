#include "base/math/hash.h"

static uint64_t little_endian(const unsigned char *bytes, size_t size)
{
    uint64_t word = 0;
    memcpy(&word, bytes, size);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word;
}

uint64_t gait_hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    const unsigned char *next = bytes;
    size_t left = size;
    for (; left >= 8; left -= 8, next += 8) hash = gait_hash_integer(hash, little_endian(next, 8));
    if (left > 0) hash = gait_hash_integer(hash, little_endian(next, left));
    return gait_hash_integer(hash, size);
}
