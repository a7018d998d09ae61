class HandCopiedArrays {
    int[] shifted(int[] levels, int count) {
        final int gap = 2;
        int[] result = new int[count + gap];
        for (int slot = 0; slot < count; slot++) {
            result[slot + gap] = levels[slot];
        }
        return result;
    }
}
