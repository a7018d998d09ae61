// CA1510, CA1512, CA1513, CA2250, CA2208: checks that the library has helpers for, and a wrong parameter name.
using System;
using System.Threading;

namespace Seeds;

public sealed class HandWrittenThrows
{
    private bool closed;
    private int size;

    public void Close() => closed = true;

    public int Grow(string reason, int amount, CancellationToken stop)
    {
        if (reason == null)
        {
            throw new ArgumentNullException(nameof(reason));
        }
        if (amount < 0)
        {
            throw new ArgumentOutOfRangeException(nameof(amount));
        }
        if (closed)
        {
            throw new ObjectDisposedException(GetType().Name);
        }
        if (stop.IsCancellationRequested)
        {
            throw new OperationCanceledException();
        }
        if (amount > 4096)
        {
            throw new ArgumentException("amount");
        }
        size += amount;
        return size;
    }
}
