// A local is never read.
class UnusedLocal {
    private int jobs;

    Runnable schedule(int limit) {
        int total = 0;
        int spare = limit * 2;
        for (int i = 0; i < limit; i++) {
            total += i;
        }
        jobs = total;
        return new Runnable() {
            @Override
            public void run() {
                jobs--;
            }
        };
    }
}
