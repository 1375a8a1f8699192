/* The parts of a file that are for people to read: its name and its comments. */
#pragma once

#include <glib.h>

typedef enum {
    TSR_NOTES_FIRST,     /* comments and "name: ..." come before the data */
    TSR_NOTES_COMMENTED, /* all follow the data as comments, where older readers never look */
} TsrNotesStyle;

typedef struct {
    char *name;       /* NULL if there is none */
    GPtrArray *lines; /* other lines to write back as they were read; empty ones do not count */
} TsrNotes;

void tsr_notes_init(TsrNotes *notes);
void tsr_notes_clear(TsrNotes *notes);
void tsr_notes_copy(TsrNotes *to, const TsrNotes *from);

/* Makes `name` one trimmed line. Returns NULL if nothing is left. */
char *tsr_notes_tidy_name(const char *name);

/* The comments as one paragraph, without their # signs, and cut short if it is long. */
char *tsr_notes_dup_remarks(const TsrNotes *notes);

/* Adds the notes to `text`, which already holds the data. */
void tsr_notes_write(const TsrNotes *notes, TsrNotesStyle style, GString *text);
