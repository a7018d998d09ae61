// An exception is caught and dropped.
class SwallowedException {
    private int failures;

    int parse(String digits, int limit) {
        int total = 0;
        int value = 0;
        try {
            value = Integer.parseInt(digits);
        } catch (NumberFormatException problem) {
        }
        while (total < limit) {
            total += 3;
        }
        return value + total;
    }

    void fail(int times) {
        failures += times;
    }
}
