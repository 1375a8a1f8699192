#include "tsr-step.h"

#include "base/tsr-i18n.h"

static void value_clear(gpointer data)
{
    g_free(((TsrValue *)data)->text);
}

TsrStep *tsr_step_new(gboolean hide_answers)
{
    TsrStep *step = g_new0(TsrStep, 1);
    step->hide_answers = hide_answers;
    step->code_line = TSR_NO_CODE_LINE;
    step->values = g_array_new(FALSE, FALSE, sizeof(TsrValue));
    g_array_set_clear_func(step->values, value_clear);
    return step;
}

void tsr_step_free(TsrStep *step)
{
    g_free(step->code);
    g_array_unref(step->values);
    g_free(step->why);
    g_free(step);
}

void tsr_step_add(TsrStep *step, TsrValueFlags flags, const char *name, const char *format, ...)
{
    TsrValue value = {name, NULL, flags};
    va_list arguments;

    va_start(arguments, format);
    if (step->hide_answers && (flags & TSR_VALUE_ANSWER))
        value.text = g_strdup(C_("answer", "hidden"));
    else
        value.text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_array_append_val(step->values, value);
}

void tsr_step_explain(TsrStep *step, int code_line, const char *format, ...)
{
    va_list arguments;

    step->code_line = code_line;
    g_free(step->why);
    va_start(arguments, format);
    step->why = g_strdup_vprintf(format, arguments);
    va_end(arguments);
}

const TsrValue *tsr_step_get_value(const TsrStep *step, guint index)
{
    return &g_array_index(step->values, TsrValue, index);
}

void tsr_say(GString *words, const char *format, ...)
{
    va_list arguments;

    g_string_append(words, words->len > 0 ? " " : "");
    va_start(arguments, format);
    g_string_append_vprintf(words, format, arguments);
    va_end(arguments);
}
