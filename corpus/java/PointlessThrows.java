// Exceptions are thrown again unchanged, used as jumps, or too vague.
import java.io.IOException;
import java.io.Reader;

class PointlessThrows {
    int next(Reader source) throws IOException {
        try {
            return source.read();
        } catch (IOException problem) {
            throw problem;
        }
    }

    void rewind(Reader source) throws IOException {
        try {
            source.reset();
        } catch (IOException problem) {
            throw new IOException(problem);
        }
    }

    int clamp(int level, int top) {
        int result = level;
        try {
            if (level > top) {
                throw new ArithmeticException();
            }
        } catch (ArithmeticException overflow) {
            result = top;
        }
        return result;
    }

    void require(Object part, int count) throws IllegalStateException {
        if (part == null) {
            throw new NullPointerException("part");
        }
        if (count < 0) {
            throw new RuntimeException("count " + count);
        }
    }
}
