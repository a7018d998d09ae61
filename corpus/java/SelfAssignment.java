// A constructor assigns a parameter to itself, and leaves the field unset.
class SelfAssignment {
    private int width;
    private int height;

    SelfAssignment(int width, int limit) {
        int total = 0;
        width = width;
        while (total < limit) {
            total += 3;
        }
        height = total;
    }

    int area(int scale) {
        return width * height * scale;
    }
}
