/* What the files that make up the ball-track scene share. */
#pragma once

#include "tsr-piece-art.h"
#include "tsr-track-scene.h"

static inline TsrRect tsr_track_scene_get_square(const TsrTrackScene *scene, TsrCell cell)
{
    return tsr_viewport_get_square(&scene->base.viewport, cell.column, cell.row);
}

/* The cells that show. */
TsrArea tsr_track_scene_get_view(const TsrTrackScene *scene);

/* tsr-track-marks.c: the route, the plan and the arrows. */
void tsr_track_scene_annotate_marks(const TsrTrackScene *scene, TsrCanvas *canvas);

/* tsr-track-ports.c: the ports, the probes, and which guesses were right. */
void tsr_track_scene_annotate_ports(const TsrTrackScene *scene, TsrCanvas *canvas);

/* tsr-track-map.c */
void tsr_track_scene_annotate_map(const TsrTrackScene *scene, TsrCanvas *canvas);
