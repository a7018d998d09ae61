// Traps rewrites of operators: here they are the program's own, or are chosen at run time.
using System;

class Operators {
    struct Maybe {
        public int State;
        public static bool operator true(Maybe it) => it.State > 0;
        public static bool operator false(Maybe it) => it.State < 0;
        public static Maybe operator !(Maybe it) => new Maybe { State = -it.State };
        public static Maybe operator &(Maybe one, Maybe other) => new Maybe { State = one.State * other.State };
    }
    class Word {
        public string Text = "";
        public static implicit operator Word(int number) { Console.WriteLine("made " + number); return new Word { Text = "" + number }; }
        public static Word operator +(Word one, Word other) => new Word { Text = one.Text + other.Text };
    }
    static int level;
    static int Raise() { Console.WriteLine("raised"); return ++level; }
    static void Show(Word word, int number) { Console.WriteLine(word.Text + number); }
    static int Late(in int number) { level += 10; return number; }

    static void Main() {
        Maybe unknown = new Maybe();
        if (unknown) { Console.WriteLine("yes"); } else { Console.WriteLine("no"); }
        if (unknown && unknown) Console.WriteLine("both");
        Word one = 1;
        Word two = 2;
        Show(one + two, 0);
        int seven = 7;
        Show(seven, Raise());
        Console.WriteLine(Late(level));
        dynamic left = "a", right = 1;
        Console.WriteLine(left + right);
        bool? open = null;
        Console.WriteLine(!open == true);
    }
}
