// Traps renames: a top-level local is in scope in the types below it, and `args` is taken.
using System;

int first = 1;
int second = args.Length + 2;
for (int round = 0; round < 2; round++) first += Helper.Twice(round);
if (first > second) { Console.WriteLine(first); } else { Console.WriteLine(second); }
Show(first);

void Show(int number) { Console.WriteLine(number + second); }

static class Helper {
    public static int Twice(int amount) => Math.Abs(amount) * 2;
}
