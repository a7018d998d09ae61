// Loops step the wrong counter, end in their first round, or run only once.
class TangledLoops {
    int cells(int rows, int columns) {
        int cells = 0;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; row++) {
                cells += column;
            }
        }
        return cells;
    }

    int firstEven(int[] values) {
        int found = -1;
        for (int value : values) {
            if (value % 2 == 0) {
                found = value;
            }
            break;
        }
        return found;
    }

    int meet(int span) {
        int steps = 0;
        for (int low = 0, high = span; low < high; low++) {
            high -= 2;
            steps++;
        }
        do {
            steps *= 2;
        } while (false);
        return steps;
    }

    int digits(int number) {
        int digits = 1;
        while ((number = number / 10) > 0) {
            digits++;
        }
        return digits;
    }
}
