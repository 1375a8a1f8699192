#include "tsr-machine.h"

#include "base/tsr-i18n.h"

TsrMachine *tsr_machine_new(const TsrProgram *program, const char *input, gsize length,
                            GString *output)
{
    TsrMachine *machine = g_malloc0(program->machine->size);

    *machine = (TsrMachine){program,
                            input,
                            input + length,
                            output,
                            .max_printed = TSR_MACHINE_OUTPUT,
                            .max_steps = TSR_MACHINE_STEPS};
    program->machine->start(machine);
    tsr_machine_run(machine, 0);
    return machine;
}

void tsr_machine_free(TsrMachine *machine)
{
    machine->program->machine->clear(machine);
    g_free(machine->fault);
    g_free(machine);
}

TsrMachine *tsr_machine_copy(const TsrMachine *machine, gsize *size)
{
    const TsrMachineClass *klass = machine->program->machine;
    TsrMachine *copy = g_memdup2(machine, klass->size);
    gsize own = klass->detach(copy);

    copy->output = NULL;
    copy->fault = g_strdup(machine->fault);
    if (size != NULL)
        *size = klass->size + own;
    return copy;
}

void tsr_machine_run(TsrMachine *machine, guint64 until)
{
    if (machine->state == TSR_MACHINE_RUNNING)
        machine->program->machine->run(machine, MIN(until, machine->max_steps));
    if (machine->steps == machine->max_steps)
        tsr_machine_stop(
            machine, TSR_MACHINE_LIMITED,
            _("it is still running at the limit of %lu steps; is this an endless loop?"),
            (gulong)machine->max_steps);
}

guint tsr_machine_get_line(const TsrMachine *machine)
{
    return tsr_program_get_place(machine->program, machine->place)->line;
}

gboolean tsr_machine_stop(TsrMachine *machine, TsrMachineState state, const char *format, ...)
{
    va_list arguments;

    if (machine->state != TSR_MACHINE_RUNNING)
        return FALSE;
    machine->state = state;
    va_start(arguments, format);
    machine->fault = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return FALSE;
}

gboolean tsr_machine_stop_too_deep(TsrMachine *machine)
{
    return tsr_machine_stop(
        machine, TSR_MACHINE_LIMITED,
        _("the limit is %d calls or loops open at once; is a RETURN or a NEXT never reached?"),
        TSR_MACHINE_DEPTH);
}

void tsr_machine_print(TsrMachine *machine, const char *text, gsize length)
{
    gsize room = machine->max_printed - machine->n_printed;

    if (length > room)
        tsr_machine_stop(machine, TSR_MACHINE_LIMITED, _("the limit is %lu bytes of output"),
                         (gulong)machine->max_printed);
    length = MIN(length, room);
    machine->n_printed += length;
    if (machine->output != NULL && length == 1)
        g_string_append_c(machine->output, *text); /* which is far quicker */
    else if (machine->output != NULL)
        g_string_append_len(machine->output, text, (gssize)length);
}

static void watch_clear(gpointer data)
{
    g_free(((TsrWatch *)data)->name);
    g_free(((TsrWatch *)data)->text);
}

GArray *tsr_machine_watch(const TsrMachine *machine)
{
    GArray *watches = g_array_new(FALSE, FALSE, sizeof(TsrWatch));

    g_array_set_clear_func(watches, watch_clear);
    machine->program->machine->watch(machine, watches);
    return watches;
}

void tsr_watch_add(GArray *watches, char *name, char *text)
{
    TsrWatch watch = {name, text};
    g_array_append_val(watches, watch);
}
