// Streams are skipped unchecked, decoded by the platform's default, and closed by hand or not at all.
import java.io.FileReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;

class CarelessStreams {
    int version(InputStream image, int header) throws IOException {
        long offset = header + 4;
        image.skip(offset);
        return image.read();
    }

    int initial(String path) throws IOException {
        Reader text = null;
        try {
            text = new FileReader(path);
            return text.read();
        } finally {
            if (text != null) {
                text.close();
            }
        }
    }

    int second(String path, boolean last) throws IOException {
        Reader text = new FileReader(path, Charset.forName("UTF-8"));
        int letter = text.read();
        try {
            letter += text.read();
        } finally {
            if (last) {
                text.close();
            }
        }
        return letter;
    }
}
