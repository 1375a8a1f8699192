/*
 * GLib's locks are bare futexes, which ThreadSanitizer cannot see, so it would report everything
 * that they guard. The linker sends Tessera's calls through here, where it is told about them.
 */
#include <glib.h>

void __tsan_acquire(volatile void *lock);
void __tsan_release(volatile void *lock);

#define WRAP(type, name, ...)                                                                      \
    type __real_##name(__VA_ARGS__);                                                               \
    type __wrap_##name(__VA_ARGS__);                                                               \
    type __wrap_##name(__VA_ARGS__)

WRAP(void, g_mutex_lock, GMutex *mutex)
{
    __real_g_mutex_lock(mutex);
    __tsan_acquire(mutex);
}

WRAP(gboolean, g_mutex_trylock, GMutex *mutex)
{
    gboolean taken = __real_g_mutex_trylock(mutex);

    if (taken)
        __tsan_acquire(mutex);
    return taken;
}

WRAP(void, g_mutex_unlock, GMutex *mutex)
{
    __tsan_release(mutex);
    __real_g_mutex_unlock(mutex);
}

WRAP(gboolean, g_once_init_enter, volatile void *place)
{
    gboolean first = __real_g_once_init_enter(place);

    __tsan_acquire(place);
    return first;
}

WRAP(void, g_once_init_leave, volatile void *place, gsize value)
{
    __tsan_release(place);
    __real_g_once_init_leave(place, value);
}
