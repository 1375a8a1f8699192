/*
 * Two passes over the same lines. The first only learns the address of each label, so that the
 * second can fill in operands that refer ahead.
 */
#include "tsr-assembler.h"

#include "base/tsr-i18n.h"
#include "text/tsr-text.h"

#define BLANKS " \t"
#define LABEL_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_"

typedef struct {
    TsrProgram *program;
    GArray *cells;
    GHashTable *labels; /* from the name in lower case to the address */
    gboolean resolving; /* the second pass */
    guint line;
    guint place;
} Assembler;

#define complain(self, ...) tsr_program_complain((self)->program, (self)->line, __VA_ARGS__)

static gboolean read_number(const char *word, guint32 *value)
{
    guint64 number = 0;
    gboolean hex = *word == '$';

    if (!g_ascii_string_to_unsigned(hex ? word + 1 : word, hex ? 16 : 10, 0, G_MAXUINT32, &number,
                                    NULL))
        return FALSE;
    *value = (guint32)number;
    return TRUE;
}

static gboolean read_register(const char *word, guint32 *value)
{
    return word[0] == 'r' && word[1] != '$' && read_number(word + 1, value);
}

/* Where a register is wanted, its name is never mistaken for a label. */
static gboolean resolve(Assembler *self, const char *word, char kind, guint32 *value)
{
    gpointer address = NULL;

    if (read_number(word, value) || ((kind == 'R' || kind == 'P') && read_register(word, value)))
        return TRUE;
    if (g_hash_table_lookup_extended(self->labels, word, NULL, &address)) {
        *value = GPOINTER_TO_UINT(address);
        return TRUE;
    }
    if (read_register(word, value))
        return TRUE;
    if (kind == 'R' || kind == 'P')
        return complain(
            self,
            _("“%s” is not a register: they are r0 to r15, and a pair is named by either half"),
            word);
    if (*word == '$' || *word == '-' || g_str_has_prefix(word, "0x") ||
        word[strspn(word, G_CSET_DIGITS)] == '\0')
        return complain(
            self, _("“%s” is not a number: write 10 or $A, with no sign, and below 2^32"), word);
    return complain(self, _("there is no label “%s”"), word);
}

static void read_operand(Assembler *self, const char *word, char kind, Tsr4004Cell *cell)
{
    static const char *const CONDITIONS[] = {"az", "an", "c0", "c1"};
    guint32 value = 0;

    if (kind == 'C') {
        while (cell->reg < G_N_ELEMENTS(CONDITIONS) && !g_str_equal(word, CONDITIONS[cell->reg]))
            cell->reg++;
        if (cell->reg == G_N_ELEMENTS(CONDITIONS))
            complain(self, _("“%s” is not a condition: they are az, an, c0 and c1"), word);
    } else if (!resolve(self, word, kind, &value) || cell->op == OP_NO_REGISTER) {
        return;
    } else if (kind == 'N' || kind == 'A') {
        cell->value = value;
    } else if (value >= TSR_4004_REGISTERS) {
        cell->op = OP_NO_REGISTER;
        cell->value = value;
    } else {
        cell->reg = (guint8)(kind == 'P' ? value & ~1U : value);
    }
}

static void add_instruction(Assembler *self, const GPtrArray *words)
{
    Tsr4004Op op = tsr_4004_find_mnemonic(words->pdata[0]);

    if (op == OP_NOTHING) {
        complain(self, _("“%s” is not an instruction here; if it is a label, put a colon after it"),
                 (char *)words->pdata[0]);
        return;
    }

    const Tsr4004Mnemonic *mnemonic = &TSR_4004_MNEMONICS[op];
    guint n_operands = (guint)strlen(mnemonic->operands);
    guint8 size = op == OP_FIM || strchr(mnemonic->operands, 'A') != NULL ? 2 : 1;
    Tsr4004Cell cell = {(guint8)op, 0, size, op == OP_FIN ? 2 : size, .place = self->place};

    if (words->len != n_operands + 1)
        complain(
            self,
            ngettext("%s takes %u operand, not %u", "%s takes %u operands, not %u", n_operands),
            mnemonic->name, n_operands, words->len - 1);
    for (guint i = 0; self->resolving && i < MIN(n_operands, words->len - 1); i++)
        read_operand(self, words->pdata[i + 1], mnemonic->operands[i], &cell);
    if (self->resolving && (op == OP_JCN || op == OP_ISZ))
        tsr_program_mark_branch(self->program, self->place,
                                op == OP_JCN ? TSR_BRANCH_TEST : TSR_BRANCH_COUNT);
    if (op == OP_JMS && cell.value >= TSR_4004_FIRST_BUILT_IN)
        cell.op = OP_BUILT_IN;
    g_array_append_val(self->cells, cell);
    g_array_set_size(self->cells, self->cells->len + size - 1);
}

static void add_byte(Assembler *self, guint32 value)
{
    Tsr4004Cell cell = {OP_DATA, .value = value & 0xFF};
    g_array_append_val(self->cells, cell);
}

static void add_data(Assembler *self, const GPtrArray *words)
{
    for (guint i = 1; i < words->len; i++) {
        const char *word = words->pdata[i];
        guint32 value = 0;

        if (read_number(word, &value)) {
            add_byte(self, value);
        } else if (*word != '\'' && tsr_text_has_curly_quote(word, strlen(word))) {
            complain(
                self,
                _("there is a word processor’s curly quotation mark here; type a straight one"));
        } else if (*word != '\'') {
            complain(self, _("db takes numbers and 'quoted text', but not “%s”"), word);
        } else {
            for (const char *at = word + 1; *at != '\''; at = g_utf8_next_char(at)) {
                if (g_utf8_get_char(at) > G_MAXUINT8)
                    complain(self, _("%s has a character that does not fit in a byte"), word);
                add_byte(self, g_utf8_get_char(at));
            }
        }
    }
}

/* Returns what follows the label. A line of assembly is never read past its line feed. */
static const char *read_label(Assembler *self, const char *at)
{
    gsize length = strspn(at, LABEL_CHARACTERS);

    if (length == 0 || at[length] != ':')
        return at;
    if (strspn(at, G_CSET_DIGITS) == length)
        complain(self, _("a label of digits alone would be read as an address"));
    if (!self->resolving)
        g_hash_table_insert(self->labels, g_ascii_strdown(at, (gssize)length),
                            GUINT_TO_POINTER(self->cells->len));
    return at + length + 1;
}

/* Words come back in lower case, and quoted text as it is. Returns where the last one ends. */
static const char *split_words(Assembler *self, const char *at, GPtrArray *words)
{
    const char *end = at;

    for (; strchr(";\n", *at) == NULL; at = end + strspn(end, BLANKS)) {
        end = *at == '\'' ? at + 1 + strcspn(at + 1, "'\n") : at + strcspn(at, BLANKS ",;\n");
        if (*at == ',' || (*at == '\'' && *end != '\'')) {
            complain(self, "%s",
                     *at == ',' ? _("operands are separated by spaces, not commas")
                                : _("this quotation is not closed"));
            break;
        }
        if (*at == '\'')
            end++;
        g_ptr_array_add(words, *at == '\'' ? g_strndup(at, (gsize)(end - at))
                                           : g_ascii_strdown(at, end - at));
    }
    return end;
}

static void read_line(Assembler *self, const char *at)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);

    at = read_label(self, at + strspn(at, BLANKS));
    at += strspn(at, BLANKS);

    const char *end = split_words(self, at, words);
    if (words->len == 0)
        return;
    if (self->resolving)
        self->place = tsr_program_add_place(self->program, self->line, at, end);
    if (g_str_equal(words->pdata[0], "db"))
        add_data(self, words);
    else
        add_instruction(self, words);
}

static void make_pass(Assembler *self)
{
    g_array_set_size(self->cells, 0);
    self->line = 1;
    for (const char *at = self->program->source; at != NULL; self->line++) {
        read_line(self, at);
        at = strchr(at, '\n');
        at = at != NULL ? at + 1 : NULL;
    }
}

void tsr_4004_assemble(TsrProgram *program)
{
    g_autoptr(GHashTable) labels = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GArray *cells = g_array_new(FALSE, TRUE, sizeof(Tsr4004Cell));
    Assembler assembler = {program, cells, labels};

    ((Tsr4004Program *)program)->cells = cells;
    make_pass(&assembler);
    assembler.resolving = TRUE;
    make_pass(&assembler);

    guint end = cells->len;
    g_array_set_size(cells, end + 1);
    for (Tsr4004Cell *cell = (Tsr4004Cell *)cells->data; cell < (Tsr4004Cell *)cells->data + end;
         cell++)
        if (cell->op >= OP_JUN && cell->op <= OP_JMS)
            cell->value = MIN(cell->value, end);
}
