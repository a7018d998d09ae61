// Traps rewrites of expressions: constants, conversions, flow analysis and the grammar's ambiguities.
using System;
using System.Threading.Tasks;

class Types {
    const int Small = 3;
    const bool Always = true;
    enum Mode { Off, On }
    int width = 2;
    static string Pick(byte number) => "byte";
    static string Pick(long number) => "long";
    static string Form(FormattableString text) => text.Format;
    static bool Both(bool one, bool other) => one && other;
    static bool Get(out int result) { result = 4; return true; }
    static void Nothing() => Console.WriteLine("Hello");

    static int Forever(int n) {
        while (Always) {
            if (++n > 3) return n;
        }
    }

    static object Arms(bool flag, int whole, double part) {
        if (flag) { return whole; } else { return part; }
    }

    int Area(int width) {
        this.width += width;
        return this.width > 3 ? this.width : width;
    }

    static async Task<int> Later(int n) {
        int got = await Task.FromResult(n) + n;
        return got;
    }

    static void Flow(object thing, bool flag) {
        int result;
        if (flag && Get(out result)) Console.WriteLine(result);
        if (flag) {
            if (thing is int found) Console.WriteLine(found);
        }
        { int found = 2; Console.WriteLine(found); }
        int set;
        bool Init() { set = 1; return true; }
        if (flag && Init()) { Console.WriteLine(set); } else { Console.WriteLine("no"); }
        if (thing is null || flag) Console.WriteLine("either");
        if (thing is not string && !flag) Console.WriteLine("neither");
    }

    static void Main() {
        byte tiny = 200;
        tiny += 100;
        tiny++;
        char letter = 'a';
        letter++;
        int three = 3;
        Console.WriteLine(Pick(three));
        Console.WriteLine(Pick(3) + Pick(Small + 1) + tiny + letter);
        Mode mode = 0;
        Console.WriteLine(Form($"{mode} a") + -2147483648 + (-2147483648).GetType());
        double nan = double.NaN;
        if (nan < 1.0) { Console.WriteLine("less"); } else { Console.WriteLine("not less"); }
        int a = 1, b = 2, c = 3, d = 4;
        Console.WriteLine(Both(b > a, c > d + 1));
        Console.WriteLine(a - (-b) + (long)(-c) + "face" + (a + b) + @"x
            y");
        Span<int> cells = stackalloc int[2];
        cells[0] += 2;
        int[] list = { 1, 2 };
        list[a] *= b + 1;
        string nothing = null;
        Console.WriteLine((nothing?.Length).HasValue + " " + cells[0] + list[1]);
        Action act = () => Nothing();
        act();
        Func<int, int> twice = n => n * 2 + a;
#pragma warning disable CS0219
        int unused = 1;
#pragma warning restore CS0219
        uint mask = 5;
        Console.WriteLine((mask + 1).GetType() + " " + twice(Forever(0)) + Arms(true, 1, 2).GetType());
        Flow(1, true);
        Console.WriteLine(new Types().Area(2) + Later(2).Result);
    }
}
