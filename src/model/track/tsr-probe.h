/* Sending the ball into a cluster of hidden tiles, to see where it comes out. */
#pragma once

#include "tsr-route.h"

/* A side of a hidden tile that has no other hidden tile beyond it. */
typedef struct {
    TsrCell cell;
    TsrSide side;
} TsrPort;

typedef enum { TSR_PROBE_REFUSED, TSR_PROBE_LOST, TSR_PROBE_CAME_OUT } TsrProbeResult;

typedef struct {
    TsrPort in;
    TsrProbeResult result;
    TsrPort out;
    guint32 seed; /* which chose the way at any random exit */
} TsrProbe;

gboolean tsr_port_exists(const TsrBoard *board, TsrPort port);
gboolean tsr_port_equal(TsrPort a, TsrPort b);

/* Whether the ball went in or came out there. */
gboolean tsr_probe_used(TsrProbe probe, TsrPort port);

/* What comes of a ball that is sent in there, as tsr_ball_enter() would roll it. */
TsrProbe tsr_probe(const TsrBoard *board, TsrPort in, guint32 seed);

/* One probe for each port, but for those that an earlier one came out by: a GArray of TsrProbe. */
GArray *tsr_probe_all(const TsrBoard *board, guint32 seed);

/* Two short translated lines, and a sentence. */
char *tsr_probe_dup_summary(TsrProbe probe);
char *tsr_probe_dup_report(TsrProbe probe, guint number);
