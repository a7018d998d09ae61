// A resource is closed on some paths only, a cause is attached late, and a lock guards the wrong test.
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

class LooseEnds {
    private static LooseEnds shared;
    private Object index;
    private int reads;

    static LooseEnds shared() {
        if (shared == null) {
            shared = new LooseEnds();
        }
        return shared;
    }

    Object index() {
        if (index == null) {
            synchronized (this) {
                if (index == null) {
                    index = new Object();
                }
            }
        }
        return index;
    }

    int peek(Path path) throws IOException {
        InputStream bytes = Files.newInputStream(path);
        try {
            reads++;
            return bytes.read();
        } finally {
            if (bytes != null) {
                bytes.close();
            }
        }
    }

    int count(String digits) {
        try {
            return Integer.parseInt(digits) + reads;
        } catch (NumberFormatException problem) {
            IllegalStateException failure = new IllegalStateException(digits);
            failure.initCause(problem);
            throw failure;
        }
    }
}
