// A string is rebuilt on each turn of a loop.
import java.util.List;

class ConcatenationInLoop {
    String join(List<String> words, int limit) {
        int total = 0;
        String line = "";
        for (String word : words) {
            line += word;
        }
        while (total < limit) {
            total += 3;
        }
        return line + total;
    }

    boolean holds(StringBuilder buffer, String wanted) {
        return buffer.toString().equals(wanted);
    }
}
