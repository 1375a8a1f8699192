/* The emulator. The accumulator, the carry and the address stay in a local copy while it runs. */
#include "tsr-4004-private.h"

#include "base/tsr-i18n.h"

enum { NIBBLE = 0xF };

static void sum(Tsr4004Core *core, guint total)
{
    core->a = total & NIBBLE;
    core->carry = total >> 4;
}

static gboolean holds(const Tsr4004Core *core, Tsr4004Condition condition)
{
    gboolean is_set = condition >= IF_NO_CARRY ? core->carry != 0 : core->a != 0;
    return is_set == (condition == IF_NOT_ZERO || condition == IF_CARRY);
}

static void fetch(Tsr4004 *self, guint pair)
{
    guint address = tsr_4004_get_pair(self, 0);

    if (address < ((const Tsr4004Program *)self->base.program)->cells->len &&
        tsr_4004_get_cells(self)[address].op == OP_DATA)
        tsr_4004_set_pair(self, pair, tsr_4004_get_cells(self)[address].value);
    else
        tsr_machine_stop(&self->base, TSR_MACHINE_FAILED,
                         _("fin reads address %u from r0:r1, but there is no db data there"),
                         address);
}

static void push(Tsr4004 *self, guint32 address)
{
    if (self->base.depth == TSR_MACHINE_DEPTH) {
        tsr_machine_stop_too_deep(&self->base);
        return;
    }
    if (self->base.depth == self->stack->len)
        g_array_set_size(self->stack, self->stack->len + 1);
    g_array_index(self->stack, guint32, self->base.depth++) = address;
}

static guint pop(Tsr4004 *self)
{
    if (self->base.depth > 0)
        return g_array_index(self->stack, guint32, --self->base.depth);
    tsr_machine_stop(&self->base, TSR_MACHINE_FAILED,
                     _("bbl has nowhere to return to; does the program run on into a subroutine?"));
    return 0;
}

/* A table is clearer with one line for each instruction. */
/* clang-format off */
static inline void execute(Tsr4004 *self, Tsr4004Core *core, const Tsr4004Cell *cell)
{
    guint8 *r = &self->registers[cell->reg];
    guint a = core->a;
    guint carry = core->carry;

    switch (cell->op) {
    case OP_LDM: core->a = cell->value & NIBBLE; break;
    case OP_LD:  core->a = *r; break;
    case OP_XCH: core->a = *r; *r = (guint8)a; break;
    case OP_FIM: tsr_4004_set_pair(self, cell->reg, cell->value); break;
    case OP_FIN: fetch(self, cell->reg); break;
    case OP_INC: *r = (*r + 1) & NIBBLE; break;
    case OP_ADD: sum(core, a + *r + carry); break;
    case OP_SUB: sum(core, a + (NIBBLE - *r) + carry); break; /* the real chip adds 1 - carry */
    case OP_ADM: sum(core, a + self->ram[self->pointer] + carry); break;
    case OP_SBM: sum(core, a + (NIBBLE - self->ram[self->pointer]) + (1 - carry)); break;
    case OP_IAC: sum(core, a + 1); break;
    case OP_DAC: sum(core, a + NIBBLE); break;
    case OP_RAL: sum(core, 2 * a + carry); break;
    case OP_RAR: core->a = a >> 1 | carry << 3; core->carry = a & 1; break;
    case OP_CMA: core->a = NIBBLE - a; break;
    case OP_CLB: sum(core, 0); break;
    case OP_CLC: core->carry = 0; break;
    case OP_STC: core->carry = 1; break;
    case OP_CMC: core->carry = 1 - carry; break;
    case OP_TCC: sum(core, carry); break;
    case OP_TCS: sum(core, 9 + carry); break;
    case OP_DAA: sum(core, a > 9 || carry ? a + 6 : a); core->carry |= carry; break;
    case OP_SRC: self->pointer = tsr_4004_get_pair(self, cell->reg); break;
    case OP_WRM: self->ram[self->pointer] = (guint8)a; break;
    case OP_RDM: core->a = self->ram[self->pointer]; break;
    case OP_JUN: core->address = cell->value; break;
    case OP_JCN: if (holds(core, cell->reg)) core->address = cell->value; break;
    case OP_ISZ: *r = (*r + 1) & NIBBLE; if (*r != 0) core->address = cell->value; break;
    case OP_JMS: push(self, core->address); core->address = cell->value; break;
    case OP_BBL: core->address = pop(self); core->a = cell->value & NIBBLE; break;
    case OP_BUILT_IN: self->core = *core; tsr_4004_call_built_in(self, cell->value); break;
    case OP_NO_REGISTER:
        tsr_machine_stop(&self->base, TSR_MACHINE_FAILED,
                         _("there is no register r%u: they are r0 to r15"), cell->value);
        break;
    default: break;
    }
}
/* clang-format on */

static void run(TsrMachine *machine, guint64 until)
{
    Tsr4004 *self = (Tsr4004 *)machine;
    const Tsr4004Cell *cells = tsr_4004_get_cells(self);
    Tsr4004Core core = self->core;
    const Tsr4004Cell *cell = &cells[core.address];
    guint64 steps = machine->steps;

    for (; cell->op > OP_DATA && steps < until; cell = &cells[core.address]) {
        steps++;
        core.address += cell->size;
        execute(self, &core, cell);
        self->cycles += cell->cycles;
        if (machine->state != TSR_MACHINE_RUNNING)
            break;
    }
    self->core = core;
    machine->steps = steps;
    machine->place = cell->place;
    if (cell->op <= OP_DATA)
        machine->state = TSR_MACHINE_ENDED;
}

static void start(TsrMachine *machine)
{
    ((Tsr4004 *)machine)->stack = g_array_new(FALSE, FALSE, sizeof(guint32));
    tsr_4004_take_input((Tsr4004 *)machine);
}

static gsize detach(TsrMachine *machine)
{
    Tsr4004 *self = (Tsr4004 *)machine;

    self->stack = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(guint32)), self->stack->data,
                                      machine->depth);
    return sizeof(guint32) * machine->depth;
}

static void clear(TsrMachine *machine)
{
    g_array_unref(((Tsr4004 *)machine)->stack);
}

static void clear_program(TsrProgram *program)
{
    g_array_unref(((Tsr4004Program *)program)->cells);
}

const TsrMachineClass TSR_4004_MACHINE = {
    sizeof(Tsr4004Program),
    tsr_4004_assemble,
    clear_program,
    sizeof(Tsr4004),
    start,
    run,
    detach,
    clear,
    tsr_4004_watch,
    tsr_4004_explain,
};
