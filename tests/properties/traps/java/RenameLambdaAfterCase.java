// Traps rename: in `case UP -> step -> ...` the first arrow is no lambda's.
import java.util.function.IntUnaryOperator;

class RenameLambdaAfterCase {
    enum Way { UP, DOWN }
    static int step = 100;
    static IntUnaryOperator mover(Way way) {
        return switch (way) {
            case UP -> step -> step + 1;
            case DOWN -> (step) -> step - 1;
        };
    }
    public static void main(String[] args) {
        int above = mover(Way.UP).applyAsInt(1);
        int below = mover(Way.DOWN).applyAsInt(1);
        System.out.println(above + " " + below);
    }
}
