/*
 * One HTML file that needs nothing else: markup, style, script and data.
 *
 * In the data, a member whose name ends in "Html" is markup that has been escaped. The script puts
 * every other text into the page as text.
 */
#pragma once

#include "tsr-picture-store.h"

/* Of its data, before that is compressed. */
enum { TSR_WEB_PAGE_MAX_MB = 40 };

/* A text of the page itself, which its markup and script know by `key`. NULL ends a table. */
typedef struct {
    const char *key;
    const char *text; /* untranslated */
} TsrWebWord;

/* `name` is that of the page's own .html file, and `scripts` those of its .js files, ending in
 * NULL. */
GBytes *tsr_web_page_write(const char *name, const char *const *scripts, const char *title,
                           const TsrWebWord *words, JsonObject *data);

/* These two are what all questions have. A placed choice gets its place in the fitted figure. */
JsonObject *tsr_web_describe_choice(const TsrFigure *figure, const TsrChoice *choice, guint index,
                                    gboolean has_emphasis);
void tsr_web_set_html(JsonObject *object, const char *name, const char *text,
                      gboolean has_emphasis);

JsonArray *tsr_web_list_rect(TsrRect rect);

/* Stores the figures, and sets "picture", "side" and "description". `side` may be NULL. */
void tsr_web_set_pictures(JsonObject *object, TsrPictureStore *store, TsrFigure *figure,
                          TsrFigure *side);
