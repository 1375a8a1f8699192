/* The text of a program, exactly as it was typed, and the file that holds it. */
#pragma once

#include "document/tsr-document.h"
#include "tsr-program.h"

enum { TSR_PROGRAM_MAX_KIB = 256 };

#define TSR_TYPE_PROGRAM_DOCUMENT (tsr_program_document_get_type())
G_DECLARE_DERIVABLE_TYPE(TsrProgramDocument, tsr_program_document, TSR, PROGRAM_DOCUMENT,
                         TsrDocument)

struct _TsrProgramDocumentClass {
    TsrDocumentClass parent_class;
    TsrLanguage language;
};

#define TSR_TYPE_BASIC_DOCUMENT (tsr_basic_document_get_type())
G_DECLARE_FINAL_TYPE(TsrBasicDocument, tsr_basic_document, TSR, BASIC_DOCUMENT, TsrProgramDocument)

#define TSR_TYPE_ASM_DOCUMENT (tsr_asm_document_get_type())
G_DECLARE_FINAL_TYPE(TsrAsmDocument, tsr_asm_document, TSR, ASM_DOCUMENT, TsrProgramDocument)

#define TSR_TYPE_PYTHON_DOCUMENT (tsr_python_document_get_type())
G_DECLARE_FINAL_TYPE(TsrPythonDocument, tsr_python_document, TSR, PYTHON_DOCUMENT,
                     TsrProgramDocument)

#define TSR_TYPE_C_DOCUMENT (tsr_c_document_get_type())
G_DECLARE_FINAL_TYPE(TsrCDocument, tsr_c_document, TSR, C_DOCUMENT, TsrProgramDocument)

TsrLanguage tsr_program_document_get_language(TsrProgramDocument *self);
const char *tsr_program_document_get_source(TsrProgramDocument *self);

gboolean tsr_program_document_is_native(TsrProgramDocument *self);

/* Never fails, and runs nothing: mistakes in BASIC or assembly become the program's problems. */
TsrProgram *tsr_program_document_translate(TsrProgramDocument *self);

/* Returns the move to `source` (text as from tsr_text_decode()), or NULL if it is no change. */
TsrMove *tsr_program_document_move_to(TsrProgramDocument *self, const char *source);
