/* The Sphinx solver's log as a search tree. Its nodes and steps are numbered as in the log. */
#pragma once

#include "search/tsr-tree.h"
#include "tsr-sphinx-log.h"

/* A node waits until its corner is chosen, and is pruned if nothing fits there. */
TsrTree *tsr_sphinx_log_dup_tree(const TsrSphinxLog *log);
