// Handlers catch too much, sort it by hand, or drop what they learn.
class BroadHandlers {
    private int failures;

    int length(String text) {
        int size = 0;
        try {
            size = text.length();
        } catch (NullPointerException missing) {
            missing.getMessage();
        }
        return size;
    }

    void attempt(Runnable job, int weight) {
        try {
            job.run();
        } catch (Throwable problem) {
            if (problem instanceof Error) {
                failures += weight;
            }
            problem.printStackTrace();
        }
    }

    void report(Runnable job) throws Exception {
        try {
            job.run();
        } catch (RuntimeException problem) {
            problem = new IllegalStateException(problem);
            System.err.println(failures);
            throw problem;
        }
    }
}
