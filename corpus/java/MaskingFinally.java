// Finally blocks replace the outcome of their try, and a wrapped exception loses its cause.
class MaskingFinally {
    private int depth;

    int enter(Runnable body) {
        depth++;
        try {
            body.run();
        } finally {
            depth--;
            return depth;
        }
    }

    void leave(Runnable body, int expected) {
        try {
            body.run();
        } finally {
            if (depth != expected) {
                throw new IllegalStateException("unbalanced");
            }
        }
    }

    long parse(String digits, boolean strict) {
        try {
            return Long.parseLong(digits);
        } catch (NumberFormatException problem) {
            if (strict) {
                throw new IllegalStateException(problem.getMessage());
            }
            IllegalArgumentException wrapped = new IllegalArgumentException(digits, problem);
            throw wrapped;
        }
    }
}
