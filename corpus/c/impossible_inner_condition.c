/* The inner test contradicts the outer one. */
struct range { int low; int high; };

int classify(int value, int limit, int rounds)
{
    int kind = 0;
    int spent = 0;
    if (value < limit) {
        if (value > limit) {
            kind = 2;
        }
    }
    do {
        spent += 3;
        rounds--;
    } while (rounds > 0);
    return kind + spent;
}
