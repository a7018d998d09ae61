// Lazy values are published with no safe lock.
class RacyInitialisation {
    private static int[] squares;
    private static volatile boolean frozen;
    private final Object gate = new Object();
    private String banner;

    static int square(int index, boolean wanted) {
        if (squares == null && wanted) {
            squares = new int[64];
        }
        return frozen ? 0 : squares[index];
    }

    String banner(int width) {
        int stars = width / 2;
        if (banner == null) {
            synchronized (gate) {
                if (banner == null) {
                    banner = "*".repeat(stars);
                }
            }
        }
        return banner;
    }

    synchronized void freeze() {
        frozen = true;
        notify();
    }
}
