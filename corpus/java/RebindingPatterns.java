// Pattern variables, counters and parameters are assigned where they should only be read.
import java.util.List;
import java.util.function.IntBinaryOperator;

class RebindingPatterns {
    private String label = null;
    private int step = 0;

    int width(Object cell, int margin) {
        if (cell instanceof String text) {
            text = text.strip();
            label = text;
        }
        if (cell instanceof Integer number) {
            number += 1;
            margin = number;
        }
        return margin;
    }

    int stride(List<String> rows) {
        int seen = 0;
        for (int row = 0; row < rows.size(); row++) {
            row += step;
            seen++;
        }
        for (int turn = 0; turn < seen; turn++) {
            step = step + 1;
        }
        return seen;
    }

    IntBinaryOperator scaled() {
        return (amount, spare) -> Math.abs(amount) * label.length();
    }
}
