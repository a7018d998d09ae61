// Traps swaps and temporaries: what looks like a variable may run code, or be another variable.
using System;
using System.Collections.Generic;
using System.Diagnostics;

static class Extensions {
    public static int Bump(this ref int number) => ++number;
}

class Order {
    class Resource : IDisposable {
        public int Id;
        public void Dispose() { Console.WriteLine("end " + Id + " " + ticks); }
    }
    class Lazy {
        static int ready = Say("initialised");
        public static void Touch() {
            int before = Say("before");
            ready = 2;
            Console.WriteLine(before + ready);
        }
    }
    struct Cell { public int Value; public int Next => ++Value; }
    static int ticks;
    static int Tick => ++ticks;
    static int Say(string text) { Console.WriteLine(text); return ++ticks; }
    [Conditional("NEVER")] static void Log(int number) { Console.WriteLine(number); }

    static void Aliases(ref int one, ref int other) {
        one = 1;
        other = 2;
        Console.WriteLine(one - other);
    }

    static IEnumerable<int> Steps() {
        int state = 0;
        try {
            yield return 1;
            state = 1;
            yield return 2;
            state = 2;
        } finally {
            Console.WriteLine("state " + state);
        }
    }

    static void Overflow(int big) {
        int stage = 0;
        try {
            checked {
                int more = big + 1;
                stage = 1;
                Console.WriteLine(more);
            }
        } catch (OverflowException) when (stage == 0) {
            Console.WriteLine("early");
        }
    }

    static void Main() {
        int first = Tick;
        int second = Tick;
        Console.WriteLine(first - second + Tick * ticks);
        Aliases(ref first, ref first);
        int captured = 0;
        void Raise() { captured += 5; }
        Raise();
        captured *= 2;
        int plain = 1;
        plain.Bump();
        plain *= 3;
        Console.WriteLine(plain + plain.Bump() + captured);
        Cell cell = new Cell();
        Console.WriteLine(cell.Next + cell.Next + cell.Value);
        Log(Say("never"));
        Debug.WriteLine(Say("never"));
        Resource none = null;
        none?.Equals(Say("skipped"));
        string text = "set";
        text ??= Say("skipped").ToString();
        Console.WriteLine(text ?? Say("skipped").ToString());
        for (int round = 0; round < 2; round += Say("step") * 0 + 1) {
            using var resource = new Resource { Id = round };
            ticks++;
        }
        foreach (int step in Steps()) break;
        Overflow(int.MaxValue);
        Lazy.Touch();
    }
}
