class ModifiedLoopVariable {
    int skipPairs(int[] cells, int limit) {
        int total = 0;
        int found = 0;
        for (int index = 0; index < cells.length; index++) {
            (index)++;
        }
        return found + total;
    }
}
