// No defect: a record, a pattern and a lambda.
import java.util.function.IntUnaryOperator;

class CleanShapes {
    record Square(int side) { }

    static int area(Object shape, int limit) {
        int total = 0;
        IntUnaryOperator squared = length -> length * length;
        switch (limit) {
            case 0:
                total = 1;
                break;
            default:
                total = 2;
                break;
        }
        if (!(shape instanceof Square square)) {
            return total;
        }
        return squared.applyAsInt(square.side());
    }
}
