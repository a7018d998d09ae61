// Traps respell-function and respell-using: the form of a lambda chooses an overload, and a block ends a
// resource and a scope.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;

class SynonymsFunctions {
    sealed class Lease : IDisposable {
        readonly string name;
        public Lease(string name) => this.name = name;
        public void Dispose() { Console.WriteLine("end of " + name); }
    }

    static int count;
    static int Twice => count * 2;
    static int Thrice { get { return count * 3; } set => count = value; }
    static int Next() => ++count;
    static void Skip() => Next();
    static ref int Counter() { return ref count; }
    static async Task Wait() => await Task.FromResult(Next());
    static async Task<int> Get() => await Task.FromResult(Next());
    static int Fail(bool odd) { throw odd ? new ArgumentException() : new Exception(); }
    static string Run(Action action) => "action";
    static string Run(Func<int> function) => "function";

    static void Leases() {
        {
            using (var early = new Lease("early")) { Console.WriteLine("inside"); }
            Console.WriteLine("after");
        }
        {
            count++;
            using (var hiding = new Lease("hiding")) { int count = 7; Console.WriteLine(count); }
        }
        {
            Below();
            using var called = new Lease("called");
            void Below() => Console.WriteLine("below");
        }
        using var outer = new Lease("outer");
        using (var inner = new Lease("inner"))
        {
            using var last = new Lease("last");
            Console.WriteLine(@"two
                lines");
        }
    }

    static void Later() {
        Func<Task> wait = async () => await Get();
        wait().Wait();
    }

    static void Main() {
        Console.WriteLine(Run(() => Next()) + Run(() => { Next(); }) + Run(() => { return Next(); }));
        Action drop = () => Next();
        Func<int> keep = delegate () { return Next(); };
        drop();
        Skip();
        Counter()++;
        Wait().Wait();
        Later();
        var numbers = new List<int> { keep(), Twice, Thrice };
        numbers.ForEach(number => Console.WriteLine(number));
        Console.WriteLine(numbers.Where(number => number > 6).Sum(number => { return Math.Abs(number); }));
        Leases();
    }
}
