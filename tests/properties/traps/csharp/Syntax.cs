// Traps what trusts the grammar or a name: other groupings, other declarations, and references nobody wrote.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;

class Syntax : IEnumerable<int> {
    [InlineArray(2)] struct Pair { int first; }
    record Point(int X, int Y);
    int Count => 7;
    public IEnumerator<int> GetEnumerator() { yield return this.Count; }
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    int Sum() { return this.Count() + Count; }

    static int Shapes(object thing, int X) {
        int total = 0;
        if (thing is Point(var left, var right) { X: > 0 } whole) total += left + right + whole.Y;
        var moved = new Point(1, 2) with { X = X };
        total += thing switch { Point { Y: var y } when y > X => y, int y => -y, _ => moved.X };
        const int two = 2;
        switch (X) {
            case two:
                goto default;
            default:
                total++;
                break;
        }
        return total;
    }

    static int Apart(Point point) {
        int sum = 0;
        if (point is var (x, y)) sum = x + y;
        { int other = 1; sum += other; }
        return sum;
    }

    static void Main() {
        int[] cells = { 1, 2 };
        int i = 1, k = 3;
        string text = null;
        int low = (cells[i]) - k;
        int? length = k + text?.Length;
        bool flag = k > 5 || i > 0 && text is null;
        Console.WriteLine(low + " " + length + flag);
        Pair pair = default;
        Span<int> view = pair;
        view[0] = 5;
        Console.WriteLine(pair[0] + new Syntax().Sum());
        Console.WriteLine(Shapes(new Point(3, 4), 2) + Apart(new Point(1, 2)));
    }
}
