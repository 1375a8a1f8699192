/*
 * A picture of one activity at one moment: a plain struct that begins with a TsrScene.
 *
 * A scene only reads what it points to. The window shows it through the indexed canvas with its
 * notes on top, and a sheet draws both parts as vector art.
 */
#pragma once

#include "tsr-canvas.h"
#include "tsr-viewport.h"

typedef struct TsrScene TsrScene;

typedef struct {
    gsize size; /* of the whole struct */

    /* The width over the height of the picture, for sheets. */
    double (*get_aspect)(const TsrScene *scene);

    /* A scene has one of these two: it keeps to a fixed part of the buffer, or fits any part. */
    TsrRect (*get_frame)(const TsrScene *scene);
    void (*fit)(TsrScene *scene, TsrRect area);

    /* NULL for a tree or a chart, which is all notes. */
    void (*paint)(const TsrScene *scene, TsrCanvas *canvas);

    /* Optional: thin lines and labels, which are always drawn at full resolution. */
    void (*annotate)(const TsrScene *scene, TsrCanvas *canvas);
} TsrSceneClass;

struct TsrScene {
    const TsrSceneClass *klass;
    TsrColour background;
    TsrViewport viewport;

    /* Set by whatever shows the scene. */
    gboolean on_paper; /* all of it must show, and none of it need fall on whole pixels */
    double em;         /* the size of ordinary text, in canvas units */
};

TsrScene tsr_scene(const TsrSceneClass *klass);

/* The width of a thin line. */
double tsr_scene_get_hairline(const TsrScene *scene);

void tsr_scene_paint(const TsrScene *scene, TsrCanvas *canvas);
void tsr_scene_annotate(const TsrScene *scene, TsrCanvas *canvas);
