// Traps every transform: an expression tree shows its names and its shape.
using System;
using System.Linq.Expressions;

class Trees {
    static void Main() {
        int bound = 2;
        int other = 3;
        Expression<Func<int, bool>> test = number => number + 1 < bound && !(number == 0);
        Console.WriteLine(test);
        Console.WriteLine(other + 1);
    }
}
