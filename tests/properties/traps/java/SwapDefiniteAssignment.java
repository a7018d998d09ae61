// Traps swap: reachability and definite assignment follow from constant conditions and from
// captures.
class SwapDefiniteAssignment {
    static final boolean ON = true;
    static int vacuous(int n) {
        int never;
        if (n > 0 || ON) throw new IllegalStateException();
        n = never;
        return n;
    }
    static int endless(int n) {
        n++;
        while (ON) { }
    }
    public static void main(String[] args) throws Exception {
        int late;
        late = 4;
        Runnable show = () -> System.out.println(late);
        show.run();
        System.out.println(plain(3));
    }
    static int plain(int n) {
        int low = 2;
        int high = 11;
        return low * n + high;
    }
}
