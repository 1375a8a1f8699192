/* What a taquin's sheet shows as its solution: the `choice` of a TsrSheetRequest. */
#pragma once

typedef enum {
    TSR_TAQUIN_SHEET_BEST,
    TSR_TAQUIN_SHEET_BY_ROWS,
    TSR_TAQUIN_SHEET_COMPARISON,
} TsrTaquinSheetChoice;
