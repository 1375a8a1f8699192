/* Kept as it is typed. */
int main(void)
{
    return 0;
}
