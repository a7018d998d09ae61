// Traps swap: a lock, a resource, a switch, a cast and a division each throw before the
// neighbour runs.
class SwapHiddenFaults {
    public static void main(String[] args) throws Exception {
        Object lock = null;
        String key = null;
        Object number = 1;
        int stage = 0, zero = args.length, sink = 0;
        try { synchronized (lock) { } stage += 1; } catch (NullPointerException e) { }
        try { switch (key) { default: } stage += 2; } catch (NullPointerException e) { }
        try { key = (String) number; stage += 4; } catch (ClassCastException e) { }
        try { sink %= zero; stage += 8; } catch (ArithmeticException e) { }
        AutoCloseable failing = () -> { throw new IllegalStateException(); };
        try { try (failing) { } stage += 16; } catch (IllegalStateException e) { }
        System.out.println(stage);
        System.out.println(plain(3));
    }
    static int plain(int n) {
        int low = 2;
        int high = 11;
        return low * n + high;
    }
}
