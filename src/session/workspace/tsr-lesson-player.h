/*
 * A lesson in use: its scenes as a list model, the one that was last gone to, and Next and Back.
 * A scene is shown in its own tab, where the class can play with it. It stays as they left it
 * until the lesson is next given from its start.
 *
 * Emits "changed". Emits "blocked", with a document, if going to a scene would lose that one's
 * unsaved work; tsr_lesson_player_proceed() then says what the user has decided.
 */
#pragma once

#include "classroom/tsr-lesson.h"
#include "tsr-layout.h"
#include "tsr-prompter.h"

#define TSR_TYPE_LESSON_PLAYER (tsr_lesson_player_get_type())
G_DECLARE_FINAL_TYPE(TsrLessonPlayer, tsr_lesson_player, TSR, LESSON_PLAYER, GObject)

TsrLessonPlayer *tsr_lesson_player_new(TsrLayout *layout, TsrPrompter *prompter);
TsrLesson *tsr_lesson_player_get_lesson(TsrLessonPlayer *self);
void tsr_lesson_player_set_lesson(TsrLessonPlayer *self, TsrLesson *lesson);
GListModel *tsr_lesson_player_get_scenes(TsrLessonPlayer *self);

/* The scene that was last gone to, or -1. */
int tsr_lesson_player_get_index(TsrLessonPlayer *self);

/* That scene, unless the front tab has gone on to something else. */
const TsrScene *tsr_lesson_player_get_shown(TsrLessonPlayer *self);

/* One with no file of its own is safe if it is a scene, or is as a class left one. */
gboolean tsr_lesson_player_has_unsaved_work(TsrLessonPlayer *self, TsrDocument *document);

void tsr_lesson_player_go_to(TsrLessonPlayer *self, guint index);
void tsr_lesson_player_proceed(TsrLessonPlayer *self, gboolean may_proceed);

/* Begins to present. What the class then does to a scene is not work to be saved. */
void tsr_lesson_player_give(TsrLessonPlayer *self);
gboolean tsr_lesson_player_is_giving(TsrLessonPlayer *self);

/* Reset, for the scene that is showing while the lesson is given. The ink and the tally stay. */
void tsr_lesson_player_restart_scene(TsrLessonPlayer *self);

/* Next or Back, by a step or a whole scene. Returns FALSE unless the lesson is being given. */
gboolean tsr_lesson_player_click(TsrLessonPlayer *self, gboolean forward, gboolean whole_scene);

/* Editing. These return FALSE, and say why, if the lesson would go past a limit. */

/* Gives the scene that is showing the document as its tab has it now. */
gboolean tsr_lesson_player_keep_edits(TsrLessonPlayer *self);

/* Gives it the ink that is on its picture. */
gboolean tsr_lesson_player_keep_ink(TsrLessonPlayer *self);

/* Puts `scene` in place of the present one, or else after it. NULL deletes the present one. */
gboolean tsr_lesson_player_put(TsrLessonPlayer *self, TsrScene *scene, gboolean replaces);

/* Says that the front tab already shows that scene, which was made from it. */
void tsr_lesson_player_adopt(TsrLessonPlayer *self, TsrScene *scene);

/* The text that the lesson would then have; or past a limit, its present text and an error. */
char *tsr_lesson_player_dup_text_with(TsrLessonPlayer *self, TsrScene *scene, gboolean replaces,
                                      GError **error);
