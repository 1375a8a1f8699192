#include "tsr-4004-mnemonics.h"

#include "base/tsr-i18n.h"

const Tsr4004Mnemonic TSR_4004_MNEMONICS[N_MNEMONICS] = {
    [OP_NOP] = {"nop", "", N_("nop does nothing.")},
    [OP_LDM] = {"ldm", "N", N_("ldm puts a number in A.")},
    [OP_LD] = {"ld", "R", N_("ld copies a register to A.")},
    [OP_XCH] = {"xch", "R", N_("xch swaps A with a register.")},
    [OP_FIM] = {"fim", "PN", N_("fim puts a number in a pair of registers.")},
    [OP_FIN] = {"fin", "P", N_("fin fetches the byte of data at address r0:r1 into a pair.")},
    [OP_INC] = {"inc", "R", N_("inc adds 1 to a register, and leaves the carry alone.")},
    [OP_ADD] = {"add", "R", N_("add adds a register and the carry to A.")},
    [OP_SUB] =
        {"sub", "R",
         N_("sub takes a register from A, and 1 more if the carry is 0. A borrow leaves the carry 0.")},
    [OP_ADM] = {"adm", "", N_("adm adds the chosen cell of RAM and the carry to A.")},
    [OP_SBM] =
        {"sbm", "",
         N_("sbm takes the chosen cell of RAM from A, and 1 more if the carry is 1. A borrow leaves the carry 0.")},
    [OP_IAC] = {"iac", "", N_("iac adds 1 to A, and sets the carry if that goes past 15.")},
    [OP_DAC] = {"dac", "", N_("dac takes 1 from A. The carry is 0 afterwards only if A was 0.")},
    [OP_RAL] = {"ral", "", N_("ral turns the bits of A left through the carry.")},
    [OP_RAR] = {"rar", "", N_("rar turns the bits of A right through the carry.")},
    [OP_CMA] = {"cma", "", N_("cma flips every bit of A.")},
    [OP_CLB] = {"clb", "", N_("clb clears both A and the carry.")},
    [OP_CLC] = {"clc", "", N_("clc clears the carry.")},
    [OP_STC] = {"stc", "", N_("stc sets the carry.")},
    [OP_CMC] = {"cmc", "", N_("cmc flips the carry.")},
    [OP_TCC] = {"tcc", "", N_("tcc moves the carry to A, and clears it.")},
    [OP_TCS] = {"tcs", "", N_("tcs makes A 9 plus the carry, and clears that.")},
    [OP_DAA] = {"daa", "", N_("daa adds 6 to A if it is above 9 or the carry is set.")},
    [OP_SRC] = {"src", "P", N_("src chooses the cell of RAM whose address is in a pair.")},
    [OP_WRM] = {"wrm", "", N_("wrm writes A to the chosen cell of RAM.")},
    [OP_RDM] = {"rdm", "", N_("rdm reads the chosen cell of RAM into A.")},
    [OP_JUN] = {"jun", "A", N_("jun jumps to another place in the program.")},
    [OP_JCN] =
        {"jcn", "CA",
         N_("jcn jumps if A is zero (az) or not (an), or if the carry is 0 (c0) or 1 (c1).")},
    [OP_ISZ] = {"isz", "RA", N_("isz adds 1 to a register, and jumps unless that makes it 0.")},
    [OP_JMS] = {"jms", "A", N_("jms calls a subroutine.")},
    [OP_BBL] = {"bbl", "N", N_("bbl returns from a subroutine, with a number in A.")},
};

Tsr4004Op tsr_4004_find_mnemonic(const char *word)
{
    for (int op = OP_NOP; op < N_MNEMONICS; op++)
        if (g_ascii_strcasecmp(word, TSR_4004_MNEMONICS[op].name) == 0)
            return (Tsr4004Op)op;
    return OP_NOTHING;
}

gboolean tsr_4004_is_mnemonic(const char *word)
{
    return tsr_4004_find_mnemonic(word) != OP_NOTHING;
}
