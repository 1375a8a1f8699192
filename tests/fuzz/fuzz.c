/* libFuzzer's entry. FUZZ_NAME is the name that each input is given, and so chooses the parser. */
#include "round-trip.h"
#include "tsr-activities.h"

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size);

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);

    tsr_activities_install();
    check_round_trip(g_getenv("FUZZ_NAME"), bytes);
    return 0;
}
