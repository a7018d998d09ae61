// Values are stored and then replaced, or stepped, before anything reads them.
class OverwrittenValues {
    private int level = 1;

    OverwrittenValues(int start) {
        level = start;
    }

    int toll(int axles, boolean night) {
        int toll = 3;
        if (night) {
            toll = axles;
        } else {
            toll = axles * 2;
        }
        return toll++;
    }

    int drain(int amount) {
        int rounds = 0;
        int spilled = 0;
        while (amount > level) {
            amount -= level;
            spilled += 2;
            rounds++;
        }
        return rounds;
    }

    void keep(int floor) {
        if (level < floor) {
            level = level;
        }
    }

    long widen(int count) {
        Integer boxed = Integer.valueOf(count);
        long wide = (long) count;
        return wide + boxed.intValue();
    }
}
