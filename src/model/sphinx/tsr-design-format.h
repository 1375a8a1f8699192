/* A design that is not a silhouette yet, as lines of a .sphinx file: one kind for each tool. */
#pragma once

#include "tsr-sketch.h"
#include "tsr-table.h"

#define TSR_DESIGN_KEYS "arranged", "drawn", "typed"

typedef struct {
    TsrTable arranged; /* on the bench */
    TsrSketch *drawn;  /* these two may be NULL */
    char *typed;
} TsrDesign;

void tsr_design_clear(TsrDesign *design);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsrDesign, tsr_design_clear)

/* Returns the empty rectangle on which tiles are arranged. */
TsrSketch *tsr_design_new_bench(void);

/* Returns the design as lines of a file, or "" if it has nothing in it. */
char *tsr_design_dup_text(const TsrDesign *design);
gboolean tsr_design_read(TsrDesign *design, TsrReader *reader, GError **error);

/* Reads what tsr_design_dup_text() gave. */
void tsr_design_parse(TsrDesign *design, const char *lines);

/* Reads the keys in which a draft of version 0.1 has a design. */
void tsr_design_read_draft(TsrDesign *design, GKeyFile *draft, const char *group);
