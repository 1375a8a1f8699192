#include "tsr-instructions.h"

#include "base/tsr-i18n.h"
#include "text/tsr-text.h"

#define KEY "instructions:"

/* All that follows the key in the line's note, # signs included. */
static const char *find_value(const TsrReader *reader, const TsrLine *line)
{
    const char *value =
        strstr(g_ptr_array_index(reader->notes.lines, line->note), line->text) + strlen(KEY);

    return *value == ' ' ? value + 1 : value;
}

/* Moves all that follows the key from the line's note to `text`, and cuts the note short. */
static void take_line(TsrReader *reader, guint index, GString *text)
{
    const TsrLine *line = g_ptr_array_index(reader->comments, index);
    TsrLine *before = index > 0 ? g_ptr_array_index(reader->comments, index - 1) : NULL;
    char *note = g_ptr_array_index(reader->notes.lines, line->note);
    char *start = strstr(note, line->text);

    g_string_append_printf(text, "%s\n", find_value(reader, line));
    *g_strrstr_len(note, start - note, TSR_COMMENT) = '\0';
    g_strchomp(note);

    /* A rule earlier on the line now ends the note, and is found in it by its layout. */
    if (before != NULL && before->note == line->note)
        g_strchomp(before->layout);
}

static gboolean has_key(const TsrLine *part)
{
    return g_ascii_strncasecmp(part->text, KEY, strlen(KEY)) == 0;
}

/* The line at which they pass the limit, or NULL. */
static const TsrLine *find_excess(const TsrReader *reader)
{
    const TsrLine *counted = NULL;
    glong length = -1; /* the last line has no line end */

    for (guint i = 0; i < reader->comments->len; i++) {
        const TsrLine *part = g_ptr_array_index(reader->comments, i);

        if (!has_key(part) || (counted != NULL && counted->note == part->note))
            continue;
        counted = part;
        length += g_utf8_strlen(find_value(reader, part), -1) + 1;
        if (length > TSR_MAX_INSTRUCTIONS)
            return part;
    }
    return NULL;
}

char *tsr_instructions_read(TsrReader *reader)
{
    g_autoptr(GString) text = g_string_new(NULL);
    const TsrLine *taken = NULL;
    const TsrLine *excess = find_excess(reader);

    if (excess != NULL) {
        tsr_reader_warn(reader, excess,
                        _("instructions of more than %d characters are kept as comments"),
                        TSR_MAX_INSTRUCTIONS);
        return g_strdup("");
    }

    /* The reader has split each note at its # signs. No part of a line that is taken is a rule. */
    for (guint i = 0; i < reader->comments->len; i++) {
        TsrLine *part = g_ptr_array_index(reader->comments, i);
        gboolean is_taken = taken != NULL && taken->note == part->note;

        if (!is_taken && has_key(part)) {
            take_line(reader, i, text);
            taken = part;
            is_taken = TRUE;
        }
        if (is_taken)
            g_clear_pointer(&part->key, g_free);
    }
    return tsr_text_dup_tidy(text->str);
}

void tsr_instructions_write(const char *instructions, GString *text)
{
    g_auto(GStrv) lines = g_strsplit(instructions, "\n", -1);

    for (GStrv line = lines; *line != NULL; line++)
        g_string_append_printf(text, "# " KEY "%s%s\n", **line != '\0' ? " " : "", *line);
}
