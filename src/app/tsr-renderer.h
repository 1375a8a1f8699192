#pragma once

/* Picks the way that GTK draws. Call it before GTK starts. */
void tsr_renderer_choose(void);
