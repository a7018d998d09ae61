/* Conditions that look like tests have the same outcome for every input. */
int is_weekday(int day)
{
    if (day != 0 || day != 6) {
        return 1;
    }
    return 0;
}

int is_feverish(int tenths)
{
    if (tenths > 380 && tenths > 370) {
        return 1;
    }
    return 0;
}

int ends_quarter(int month)
{
    if (month % 3 == 3) {
        return 1;
    }
    return 0;
}

int is_escape(unsigned char code)
{
    if (code == 283) {
        return 1;
    }
    return 0;
}

int has_credit(unsigned balance, int fee)
{
    if (balance >= 0) {
        return fee;
    }
    return 0;
}

int bucket_of(int hash)
{
    return hash % 1;
}
