// A private method is never called, and another ignores a parameter.
class UnusedPrivateMethod {
    int area(int side, int limit) {
        int total = 0;
        int inner = square(side, limit + 1);
        return inner + total;
    }

    private int square(int side, int margin) {
        return side * side;
    }

    private int forgotten(int limit) {
        int total = 0;
        switch (limit) {
            case 0:
                total = 1;
                break;
            default:
                total = 2;
                break;
        }
        return total;
    }
}
