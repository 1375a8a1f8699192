/* The Sphinx tab: what its modes share, which is the unfinished design and the choice of sheet. */
#pragma once

#include "core/tsr-level-session.h"

#define TSR_TYPE_SPHINX_SESSION (tsr_sphinx_session_get_type())
G_DECLARE_FINAL_TYPE(TsrSphinxSession, tsr_sphinx_session, TSR, SPHINX_SESSION, TsrLevelSession)
