// Traps renames: names that the program can print, names that are no variables, and scopes wider than they look.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;

class Names {
    enum Color { Red, Green }
    class Box { public int size; public Box inner; public int[] cells; }
    int count = 3;
    int Level { get => count; set { int old = count; count = value + old; } }
    int this[int index] => index + count;

    static string Quote(int amount, [CallerArgumentExpression("amount")] string text = "") => text + "=" + amount;
    static int Mix(int first, int second) => first * 10 + second;
    static T Same<T>(T item) { var copy = item; return copy; }

    static void Printed(string missing) {
        int left = 1, right = 2, plain = 4;
        var pair = (left, right);
        Console.WriteLine(pair.left + " " + new { right, other = plain });
        int sum = plain + 1;
        Console.WriteLine(Quote(sum + 1));
        try {
            ArgumentNullException.ThrowIfNull(missing);
        } catch (ArgumentNullException error) when (error.ParamName.Length > 0) {
            Console.WriteLine(error.ParamName);
        }
        Console.WriteLine(Mix(second: plain, first: 2));
    }

    static void Members() {
        int size = 5, @class = 6, spare = 0;
        var inner = new Box { size = size, inner = new Box { size = @class }, cells = new[] { spare = 2 } };
        if (inner is { size: 5, inner.size: var found } whole) Console.WriteLine(found + whole.size + spare);
        Color Color = Color.Green;
        Console.WriteLine($"{Color} {size,3:D2} {@class + Same(size)}");
        int a = 7, b = 2;
        Console.WriteLine((a) - b);
        Console.WriteLine(Mix(a * b, b));
    }

    int Scopes(object thing) {
        { int early = 1; count += early; }
        int late = 2;
        if (!(thing is int number)) return 0;
        switch (thing) {
            case int small when small < 0:
            case long big when big < 0:
                int shared = 1;
                return shared;
            default:
                shared = Twice(number);
                late += shared;
                break;
        }
        foreach (var count in new[] { 1, 2 }) late += count + this.count;
        int.TryParse("4", out var parsed);
        var (low, high) = (parsed, late);
        again:
        if (++low < 7) goto again;
        Level = low;
        return this[high] + Level;
        int Twice(int once) => once * 2;
    }

    static void Main() {
        Printed(null);
        Members();
        Console.WriteLine(new Names().Scopes(3));
        int limit = 1;
        var items = new List<int> { 1, 2, 3 };
        var query = from item in items let twice = item * 2 where item > limit select new { item, twice };
        limit = 2;
        Console.WriteLine(string.Join(",", query));
    }
}
