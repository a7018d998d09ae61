// Traps rename: no local, lambda parameter or label may hide another, even an unused one.
import java.util.function.IntUnaryOperator;

class RenameNoShadowing {
    public static void main(String[] args) throws Exception {
        int unused = 0;
        outer:
        for (int row = 0; row < 2; row++) {
            inner:
            for (int column = 0; column < 2; column++) {
                IntUnaryOperator twice = value -> value * 2;
                System.out.println(twice.applyAsInt(column));
                if (column > row) continue outer;
            }
        }
        System.out.println(plain(3));
    }
    static int plain(int n) {
        int low = 2;
        int high = 11;
        return low * n + high;
    }
}
