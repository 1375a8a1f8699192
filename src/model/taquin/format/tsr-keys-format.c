#include "tsr-keys-format.h"

#include "base/tsr-error.h"
#include "base/tsr-i18n.h"
#include "document/tsr-file.h"

gboolean tsr_keys_matches_name(const char *name)
{
    g_autofree char *base = g_path_get_basename(name);
    return g_ascii_strcasecmp(base, TSR_KEYS_FILE_NAME) == 0 || tsr_name_has_suffix(base, ".keys");
}

/* A recording is one word that is mostly moves; every text format has several words. */
gboolean tsr_keys_matches_content(GBytes *bytes)
{
    gsize length = 0;
    const guint8 *keys = g_bytes_get_data(bytes, &length);
    TsrSide direction = TSR_SIDE_RIGHT;
    gsize moves = 0;

    while (length > 0 && g_ascii_isspace(keys[length - 1]))
        length--;
    for (gsize i = 0; i < length; i++) {
        if (g_ascii_isspace(keys[i]) || keys[i] == ',' || keys[i] == ';')
            return FALSE;
        moves += tsr_taquin_slide_for_key(keys[i], &direction) ? 1 : 0;
    }
    return moves > length / 2;
}

gboolean tsr_keys_read(TsrTaquinRecord *record, GBytes *bytes, const char *source, GError **error)
{
    gsize length = 0;
    const guint8 *keys = g_bytes_get_data(bytes, &length);
    TsrTaquin start = tsr_taquin_classic();

    tsr_taquin_record_init(record, &start);
    for (gsize i = 0; i < length && record->end.state == TSR_GAME_PLAYING; i++)
        if (!tsr_taquin_record_append(record, keys[i]))
            return tsr_fail_at(error, source, 1, _("the limit is %d keys"), TSR_TAQUIN_MAX_KEYS);
    return TRUE;
}

GBytes *tsr_keys_write(const TsrTaquinRecord *record, GError **error)
{
    TsrTaquin classic = tsr_taquin_classic();

    if (!tsr_taquin_equal(tsr_taquin_record_get_start(record), &classic)) {
        g_set_error_literal(
            error, TSR_ERROR, TSR_ERROR_BAD_INPUT,
            _("KEYS holds no position and always replays from the classic start; save this game as a .taquin file"));
        return NULL;
    }
    return g_bytes_new(record->keys->data, record->keys->len);
}
