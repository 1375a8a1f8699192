/* A mesh as pixels. The last few are remembered, since hundreds of lines take much of a frame. */
#pragma once

#include "tsr-canvas.h"

/* Fills the mesh with the source of `cr`, on a screen whose pixels are of that size. */
void tsr_mesh_mask_paint(cairo_t *cr, TsrMesh mesh, double pixel);
