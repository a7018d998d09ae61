// CA2213, CA1816, CA2245, CA2011, CA1062, CA1065: members that skip a duty or call themselves.
using System;
using System.IO;

namespace Seeds;

public sealed class CarelessMembers : IDisposable
{
    private readonly StreamReader source = new StreamReader("in");
    private readonly StreamWriter sink = new StreamWriter("out");
    private int depth;

    public int Limit { get; set; }

    public int Depth
    {
        get { return depth; }
        set { Depth = value; }
    }

    public void Reset(string name, bool deep)
    {
        Limit = Limit;
        depth = deep ? name.Length : 0;
    }

    public void Copy(string prefix)
    {
        if (prefix != null && prefix.Length > depth)
        {
            sink.Write(prefix.Trim());
        }
        sink.Write(source.ReadLine());
    }

    public override string ToString()
    {
        if (depth < 0)
        {
            throw new InvalidOperationException();
        }
        return "copier";
    }

    public void Dispose()
    {
        source.Dispose();
    }
}
