#include "script/compile/meter.h"

#include "base/math/hash.h"
#include "script/compile/lexer.h"
#include "script/compile/power.h"
#include "script/internals/internals.h"
#include <string.h>

#define STEPS "gait__steps"
#define LEFT "gait__left" /* spares reading the upvalue twice */
#define REFILL "gait__refill"
#define MARK "gait#"

enum {
    DEEPEST_BLOCK = 256, /* more than Lua allows */
    PRICE_DIGITS = 9,
    ENTRY_PRICE = 8,
    CALL_PRICE = 8,
    TABLE_PRICE = 24,
};

typedef struct {
    size_t price_at; /* where its price goes in the output; 0 for an `if`, which its parent pays */
    unsigned price;
} metered_block;

typedef struct {
    gait_text *out;
    const char *copied; /* how much of the source is in `out` */
    metered_block blocks[DEEPEST_BLOCK];
    int depth;
    unsigned functions;
    bool in_header; /* between `function` and the payment that starts its body */
} meter;

static void add(meter *m, const char *text)
{
    gait_text_add(m->out, text, strlen(text));
}

static void copy_up_to(meter *m, const char *end)
{
    gait_text_add(m->out, m->copied, (size_t)(end - m->copied));
    m->copied = end;
}

/* Returns where the price is to be written. */
static size_t add_payment(meter *m, const char *at)
{
    copy_up_to(m, at);
    add(m, ";do local " LEFT "=" STEPS "-");
    size_t price_at = m->out->size;
    gait_text_add(m->out, "0000000000000000", PRICE_DIGITS);
    add(m, " " STEPS "=" LEFT " if " LEFT "<0 then " STEPS "=" REFILL "(");
    if (m->in_header) gait_text_format(m->out, "'" MARK "%u'", m->functions++);
    m->in_header = false;
    add(m, ") end end ");
    return price_at;
}

static void write_price(meter *m, size_t at, unsigned price)
{
    if (m->out->failed) return;
    for (size_t digit = PRICE_DIGITS; digit-- > 0; price /= 10) {
        m->out->bytes[at + digit] = (char)('0' + price % 10);
    }
}

static const char *open_block(meter *m, const char *payment_at)
{
    if (m->depth == DEEPEST_BLOCK) return "blocks are nested too deeply";
    m->blocks[m->depth++] =
        payment_at ? (metered_block){add_payment(m, payment_at), ENTRY_PRICE} : (metered_block){0};
    return NULL;
}

static const char *close_block(meter *m)
{
    if (m->depth == 1) return "there is no block to end here";
    metered_block closed = m->blocks[--m->depth];
    if (closed.price_at) {
        write_price(m, closed.price_at, closed.price);
    } else {
        m->blocks[m->depth - 1].price += closed.price;
    }
    return NULL;
}

static const char *read_word(meter *m, gait_token word)
{
    if (gait_token_is(word, "do") || gait_token_is(word, "repeat")) {
        return open_block(m, word.start + word.size);
    }
    if (gait_token_is(word, "if")) return open_block(m, NULL);
    if (gait_token_is(word, "end") || gait_token_is(word, "until")) return close_block(m);
    if (gait_token_is(word, "function")) m->in_header = true;
    if (gait_token_is(word, "goto")) {
        unsigned price = 0;
        for (int i = m->depth - 1; i >= 0; i--) {
            price += m->blocks[i].price;
            if (m->blocks[i].price_at) break;
        }
        write_price(m, add_payment(m, word.start), price);
    }
    if (gait_token_is(word, STEPS) || gait_token_is(word, REFILL)) return "this name is reserved";
    return NULL;
}

static const char *read_token(meter *m, gait_token token)
{
    unsigned *price = &m->blocks[m->depth - 1].price;
    *price += gait_token_is(token, "(") ? CALL_PRICE : gait_token_is(token, "{") ? TABLE_PRICE : 1;
    if (token.kind == GAIT_TOKEN_WORD) return read_word(m, token);
    if (!m->in_header || !gait_token_is(token, ")")) return NULL;
    return open_block(m, token.start + 1);
}

gait_meter_fault gait_meter(const char *source, size_t size, gait_text *metered)
{
    meter m = {.out = metered, .copied = source, .in_header = true};
    add(&m, "local " STEPS "," REFILL ",_ENV," GAIT_POWER_NAME "=0,... return function(...)");
    open_block(&m, source);

    gait_lexer lexer = {source, source + size};
    for (gait_token token; (token = gait_lexer_next(&lexer)).kind != GAIT_TOKEN_END;) {
        const char *cause = read_token(&m, token);
        if (cause) return (gait_meter_fault){cause, gait_line_number(source, token.start)};
    }
    write_price(&m, m.blocks[0].price_at, m.blocks[0].price);
    copy_up_to(&m, lexer.end);
    add(&m, "\nend");
    return (gait_meter_fault){0};
}

uint64_t gait_meter_mark(lua_State *L)
{
    const char *mark = gait_first_string_constant(L);
    return mark ? gait_hash_bytes(GAIT_HASH_START, mark, strlen(mark)) : 0;
}
