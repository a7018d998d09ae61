// Traps rename: a compact constructor has parameters that it does not spell.
class RenameCompactConstructor {
    record Range(int from, int upto) {
        Range {
            int spare = 1;
            if (from < 0) from = 0;
        }
    }
    @interface Limit { int most(); }
    public static void main(String[] args) throws Exception {
        final int most = 3;
        @Limit(most = most) int start = -1;
        System.out.println(new Range(start, most));
        System.out.println(plain(3));
    }
    static int plain(int n) {
        int low = 2;
        int high = 11;
        return low * n + high;
    }
}
