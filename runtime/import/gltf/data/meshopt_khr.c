/* Items come in blocks. A block holds one plane for each byte of an item: that byte of the change
 * from each item to the next, packed in groups of 16. The first item, and how each four bytes of an
 * item change, are at the very end. */
#include "import/gltf/data/meshopt_khr.h"

#include "base/math/vec3.h"
#include "base/memory/bytes.h"

enum { GROUP = 16, MAX_BLOCK_ITEMS = 256, MAX_BLOCK_BYTES = 8192, LEAST_TAIL = 24 };
enum { PLANE_ZERO = 2, PLANE_PLAIN = 3 };
enum { CHANGE_BYTES, CHANGE_SHORTS, CHANGE_XOR };

typedef struct {
    const uint8_t *at, *end;
} packed_bytes;

/* NULL if too few are left. */
static const uint8_t *take(packed_bytes *from, size_t count)
{
    if ((size_t)(from->end - from->at) < count) return NULL;
    from->at += count;
    return from->at - count;
}

static unsigned two_bits(const uint8_t *bytes, size_t index)
{
    return (unsigned)bytes[index / 4] >> (index % 4 * 2) & 3;
}

/* In fewer than 8 bits, the largest value stands for a whole byte that follows the group. */
static bool read_group(packed_bytes *from, unsigned bits, uint8_t *out)
{
    const uint8_t *packed = take(from, GROUP * bits / 8);
    unsigned largest = (1u << bits) - 1;
    for (unsigned i = 0; packed && bits > 0 && i < GROUP; i++) {
        unsigned shift = bits == 1 ? i % 8 : 8 - bits - i * bits % 8;
        out[i] = (uint8_t)((unsigned)packed[i * bits / 8] >> shift & largest);
        if (bits == 8 || out[i] != largest) continue;
        const uint8_t *whole = take(from, 1);
        if (!whole) return false;
        out[i] = *whole;
    }
    return packed != NULL;
}

/* `plane` starts as zeros. */
static bool read_plane(packed_bytes *from, unsigned control, size_t count, uint8_t *plane)
{
    static const unsigned BITS[] = {0, 1, 2, 4, 8};
    if (control == PLANE_ZERO) return true;
    size_t groups = (count + GROUP - 1) / GROUP;
    const uint8_t *start = take(from, control == PLANE_PLAIN ? count : (groups + 3) / 4);
    if (!start) return false;
    if (control == PLANE_PLAIN) {
        memcpy(plane, start, count);
        return true;
    }
    for (size_t i = 0; i < groups; i++) {
        if (!read_group(from, BITS[control + two_bits(start, i)], &plane[i * GROUP])) return false;
    }
    return true;
}

static uint32_t changed(uint32_t word, uint32_t change, unsigned way)
{
    if ((way & 3) == CHANGE_XOR) {
        unsigned turn = way >> 4;
        return word ^ (change >> turn | change << (32 - turn) % 32);
    }
    unsigned bits = (way & 3) == CHANGE_BYTES ? 8 : 16;
    uint32_t mask = (1u << bits) - 1, out = 0;
    for (unsigned shift = 0; shift < 32; shift += bits) {
        uint32_t zigzag = change >> shift & mask, step = zigzag & 1 ? ~(zigzag >> 1) : zigzag >> 1;
        out |= (((word >> shift) + step) & mask) << shift;
    }
    return out;
}

static bool read_block(packed_bytes *from, const uint8_t *previous, const uint8_t *ways,
                       size_t count, size_t stride, uint8_t *out)
{
    const uint8_t *controls = take(from, stride / 4);
    for (size_t at = 0; controls && at < stride; at += 4) {
        uint8_t planes[4][MAX_BLOCK_ITEMS] = {{0}};
        if ((ways[at / 4] & 3) > CHANGE_XOR) return false;
        for (size_t k = 0; k < 4; k++) {
            if (!read_plane(from, two_bits(controls, at + k), count, planes[k])) return false;
        }
        uint32_t word = (uint32_t)gait_bytes_get((const char *)previous + at, 4);
        for (size_t i = 0; i < count; i++) {
            uint32_t change = 0;
            for (size_t k = 0; k < 4; k++) change |= (uint32_t)planes[k][i] << 8 * k;
            word = changed(word, change, ways[at / 4]);
            gait_bytes_put((char *)out + i * stride + at, word, 4);
        }
    }
    return controls != NULL;
}

bool gait_meshopt_decode_version_1(uint8_t *out, size_t count, size_t stride, const uint8_t *bytes,
                                   size_t size)
{
    size_t tail = stride + stride / 4, padded_tail = tail < LEAST_TAIL ? LEAST_TAIL : tail;
    if (size < 1 + padded_tail) return false;
    packed_bytes from = {bytes + 1, bytes + size - padded_tail};
    const uint8_t *first = bytes + size - tail;
    size_t most = MAX_BLOCK_BYTES / stride / GROUP * GROUP;
    if (most > MAX_BLOCK_ITEMS) most = MAX_BLOCK_ITEMS;
    for (size_t done = 0; done < count; done += most) {
        uint8_t *block = out + done * stride;
        if (!read_block(&from, done > 0 ? block - stride : first, first + stride,
                        count - done < most ? count - done : most, stride, block))
            return false;
    }
    return from.at == from.end;
}

/* The highest bit that is set in the opacity tells how many bits all four have. */
void gait_meshopt_undo_color_filter(void *items, size_t count, size_t stride)
{
    size_t size = stride / 4;
    int32_t full = size == 1 ? UINT8_MAX : UINT16_MAX;
    for (char *item = items; item != (char *)items + count * stride; item += stride) {
        int32_t in[4], range = 1;
        for (size_t k = 0; k < 4; k++) in[k] = (int32_t)gait_bytes_get(item + k * size, size);
        while (range < in[3]) range = range * 2 + 1;
        int32_t orange = in[1] > full / 2 ? in[1] - full - 1 : in[1];
        int32_t green = in[2] > full / 2 ? in[2] - full - 1 : in[2];
        const int32_t color[4] = {in[0] + orange - green, in[0] + green, in[0] - orange - green,
                                  (in[3] * 2 & range) | (in[3] & 1)};
        for (size_t k = 0; k < 4; k++) {
            double share = gait_clamp((double)color[k] / range, 0.0, 1.0);
            gait_bytes_put(item + k * size, (uint64_t)(share * full + 0.5), size);
        }
    }
}
