// Fields are unused, are really locals, or hand out the arrays that they keep.
class NeedlessState {
    private static final int[] STEPS = {1, 5, 10};
    private static final int[] NO_STEPS = new int[0];
    private int scratch;
    private int retries;
    private int[] weights;
    private String needlessState;
    private int total;

    void load(int[] given, String note) {
        weights = given;
        retries = 0;
        needlessState = note;
    }

    int total(int bonus) {
        scratch = bonus * 2;
        for (int weight : weights) {
            scratch += weight;
        }
        total += scratch;
        return scale(total, bonus);
    }

    private int scale(int amount, int factor) {
        return amount * needlessState.length();
    }

    int[] steps(boolean any) {
        if (any) {
            return STEPS;
        }
        return NO_STEPS;
    }

    void clear() {
        weights = null;
    }
}
