class ModifiedLoopVariable {
    int skipPairs(int[] cells, int limit) {
        int total = 0;
        int found = 0;
        for (int index = 0; index < cells.length; index += 1) {
            index++;
        }
        return found + total;
    }
}
