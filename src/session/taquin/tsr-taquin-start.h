/* Putting a new start in the document, and what then becomes of its name. */
#pragma once

#include "core/tsr-session.h"
#include "taquin/tsr-taquin-runs.h"

static inline TsrTaquinDocument *tsr_taquin_document_of(TsrSession *session)
{
    return TSR_TAQUIN_DOCUMENT(tsr_session_get_document(session));
}

static inline const TsrTaquin *tsr_taquin_start_of(TsrSession *session)
{
    return tsr_taquin_document_get_start(tsr_taquin_document_of(session));
}

/* `shuffle` is the request that gave the new start, or NULL. */
void tsr_taquin_set_start(TsrSession *session, const TsrTaquin *start,
                          const TsrTaquinRequest *shuffle);
