// The body of a loop changes its counter.
class ModifiedLoopVariable {
    private int position;

    int skipPairs(int[] cells, int limit) {
        int total = 0;
        int found = 0;
        for (int index = 0; index < cells.length; index++) {
            if (cells[index] == 0) {
                index++;
            }
            found++;
        }
        if (limit > 8) {
            total = limit - 8;
        }
        return found + total;
    }

    void advance(int distance) {
        position += distance;
    }
}
