// Traps infer-type, inert-cast, qualify-name, respell-initializer, respell-null, respell-type and
// string-to-template: each spelling here has a twin that means something else.
using System;
using System.IO;
using System.Text;

class Absent {
    public static bool operator ==(Absent left, Absent right) => true;
    public static bool operator !=(Absent left, Absent right) => false;
    public override bool Equals(object other) => true;
    public override int GetHashCode() => 0;
}

class Folder {
    protected string Path => "inherited";
}

class SynonymsValues : Folder {
    readonly StringBuilder text = new StringBuilder("a");
    static Nullable<int> unset = new Nullable<int>();
    static Nullable<int> zero = new();
    static TimeSpan? pause = new();

    static string Kind(object value) => "object";
    static string Kind(FormattableString value) => "formattable";
    static string Kind(long value) => "long";
    static string Kind(int value) => "int";
    static int Max(int left, int right) => 0;
    static StringBuilder Make() { return new("made"); }

    void Names(string word, int? size) {
        Console.WriteLine(Path.Length + Math.Max(1, 2) + System.Math.Abs((int)-3.5));
        Console.WriteLine(nameof(String) + nameof(Console) + String.Empty + text + Make());
        Console.WriteLine(word == null || size != null ? "some" : @"no\ne");
        if (word is not null) Console.WriteLine("{" + word + "}\t");
        string lone = $"{word}";
        string framed = $"<{word}>{{}}";
        Console.WriteLine(lone == null);
        Console.WriteLine(framed);
        Console.WriteLine($"{Convert.ToInt32(size)} {(int?)-1}");
    }

    static void Main() {
        long wide = 1;
        int narrow = 2;
        object boxed = "text";
        var exact = narrow + wide;
        byte small = 1 + 2;
        Console.WriteLine(Kind(wide) + Kind(narrow) + Kind(exact) + Kind((long)narrow) + Kind((int)narrow));
        Console.WriteLine(Kind("plain") + Kind($"plain") + Kind(boxed) + small);
        foreach (long each in new int[1]) Console.WriteLine(Kind(each));
        Absent absent = new Absent();
        Console.WriteLine((absent == null) + " " + (absent is null));
        Console.WriteLine(unset + "," + zero + "," + pause + "\u007B\"\\");
        new SynonymsValues().Names(null, 1);
        new SynonymsValues().Names("word", null);
    }
}
