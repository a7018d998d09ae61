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
}
