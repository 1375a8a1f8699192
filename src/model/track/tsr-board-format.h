/* The board file: "COLUMNS ROWS", then one line of tokens for each row. */
#pragma once

#include "text/tsr-reader.h"
#include "tsr-board.h"

gboolean tsr_board_format_recognise(const TsrReader *reader);
TsrBoard *tsr_board_format_read(TsrReader *reader, GError **error);
void tsr_board_format_write(const TsrBoard *board, GString *text);
