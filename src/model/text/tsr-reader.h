/*
 * The one text reader behind every file format.
 *
 * It decodes the bytes, sets the notes aside, and hands a format its remaining lines, numbered
 * and split into words. Keys are in lower case; formats compare words without regard to case.
 */
#pragma once

#include "document/tsr-notes.h"
#include "document/tsr-warnings.h"
#include "tsr-words.h"

/* The newest "format:" that this release reads. A file without that line is format 1. */
enum { TSR_FORMAT_VERSION = 1 };

gboolean tsr_check_format_version(int version, const char *source, guint line, GError **error);

/* The keys that every format has, ending in NULL. */
extern const char *const TSR_COMMON_KEYS[];

#define TSR_QUOTE "|"
#define TSR_COMMENT "#"

typedef struct {
    guint number; /* counted from 1 */
    char *text;   /* as typed, without its comment */
    char *layout; /* the same, with its spaces, quotation marks and empty cells */
    char *key;    /* the word before the colon of "key: value"; NULL on a line of data */
    GStrv words;  /* of the data, or of the value */
    guint n_words;
    guint note;          /* of a comment, its place among the notes */
    gboolean has_remark; /* of a comment: another # follows it on its line */
} TsrLine;

/* What the reader needs to know of a format. */
typedef struct {
    TsrNotesStyle notes_style;

    /* Words that are never titles, or NULL. One of `keys` without its colon is an error. */
    const char *const *keys;
    const char *const *reserved;

    /* A title that ends in one of these words gets a warning: it may be meant as a setting. */
    const char *const *values;

    /* Optional: whether a line that looks like a title is the format's data all the same. */
    gboolean (*is_data)(const TsrLine *line);

    gboolean no_title;   /* a line of prose above the data is a mistake */
    gboolean keeps_keys; /* the format takes keys of the user's own */

    /*
     * Keys whose value is prose, ending in NULL; or NULL. Their lines have no words and no comment,
     * and their `text` is the value. TSR_QUOTE is such a key, with no colon. In a format that has
     * these, a comment after the first line is a line too, whose key is TSR_COMMENT.
     */
    const char *const *prose_keys;
} TsrSyntax;

typedef struct {
    const TsrSyntax *syntax;
    char *source;
    GPtrArray *lines;      /* of TsrLine */
    GPtrArray *empty_rows; /* of TsrLine: those that are only empty cells */
    gboolean is_table;     /* as a spreadsheet saves one */
    TsrNotes notes;
    GPtrArray *comments; /* of TsrLine: the notes and titles, which may read "# key: value" */
    TsrWarnings *warnings;
    char *progress;      /* set by a format: see tsr_document_get_progress() */
    gboolean is_foreign; /* set by a format if saving would not keep the form of the file */
} TsrReader;

TsrReader *tsr_reader_new(GBytes *bytes, const char *source, const TsrSyntax *syntax,
                          GError **error);
void tsr_reader_free(TsrReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsrReader, tsr_reader_free)

const TsrLine *tsr_reader_get_line(const TsrReader *reader, guint index);

/* Removes one of `comments` from the notes, as the format has read it. Text after it stays. */
void tsr_reader_take_comment(TsrReader *reader, const TsrLine *line);

/* Rewords one of `comments` so that it has no key, and cannot count when it is read again. */
void tsr_reader_disable_comment(TsrReader *reader, const TsrLine *line);

/* The line to blame for something that the file lacks. */
guint tsr_reader_get_last_number(const TsrReader *reader);

/* If the line has a gap for each word that it is short of `width`, puts "-" in them. */
gboolean tsr_line_fill_cells(TsrLine *line, guint width);

/* Keeps one of `lines` as a comment, and takes it out of them. */
void tsr_reader_make_comment(TsrReader *reader, guint index);

#define tsr_reader_warn(reader, line, ...)                                                         \
    tsr_warnings_add((reader)->warnings, (reader)->source, (line)->number, __VA_ARGS__)

/* Reports an unknown key, with the one probably meant or else `advice`. Returns FALSE. */
gboolean tsr_reader_fail_key(const TsrReader *reader, const TsrLine *line, const char *advice,
                             GError **error);

/* Reads a value that is one of `choices`, a list that ends in NULL. */
gboolean tsr_reader_choose(const TsrReader *reader, const TsrLine *line, const char *const *choices,
                           int *choice, GError **error);

/* Reports an error on `line`. Always returns FALSE. */
#define tsr_reader_fail(reader, line, error, ...)                                                  \
    tsr_fail_at(error, (reader)->source, (line)->number, __VA_ARGS__)
