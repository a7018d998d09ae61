// CA2012, CA2016, CA1849, CA2022, CA1851: tasks, tokens, reads and sequences that are used carelessly.
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace Seeds;

internal static class MisusedTasks
{
    internal static async Task<int> Twice(Stream input, byte[] buffer, CancellationToken stop)
    {
        ValueTask<int> pending = input.ReadAsync(buffer, stop);
        int first = await pending.ConfigureAwait(false);
        int second = await pending.ConfigureAwait(false);
        Thread.Sleep(10);
        await Task.Delay(first).ConfigureAwait(false);
        return first + second;
    }

    internal static int Header(Stream input, byte[] buffer)
    {
        int offset = 0;
        input.Read(buffer, offset, 4);
        return buffer[offset];
    }

    internal static int Spread(IEnumerable<int> samples, bool relative)
    {
        int top = samples.Max();
        return relative ? top - samples.Min() : top;
    }
}
