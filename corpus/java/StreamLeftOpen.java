// A stream is never closed.
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

class StreamLeftOpen {
    private InputStream source;

    int firstByte(String path, int limit) throws IOException {
        int total = 0;
        InputStream stream = new FileInputStream(path);
        if (limit > 8) {
            total = limit - 8;
        }
        int first = stream.read();
        return first + total;
    }

    void finish() throws IOException {
        source.close();
    }
}
