def print_gaps(times):
    for start, end in zip(times, times[1:]):
        print(end - start)
