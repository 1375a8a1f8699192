/* The board file: "COLUMNS ROWS", then one line of tokens for each row. */
#pragma once

#include "tsr-board.h"
#include "tsr-reader.h"

gboolean tsr_board_format_recognise(const TsrReader *reader);
TsrBoard *tsr_board_format_read(TsrReader *reader, GError **error);
void tsr_board_format_write(const TsrBoard *board, GString *text);
