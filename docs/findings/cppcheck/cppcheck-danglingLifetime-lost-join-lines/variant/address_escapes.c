static const char *last_label;
char remember_label(int level)
{
    char label[4] = "L0";
    last_label = label; return last_label[1];
}
