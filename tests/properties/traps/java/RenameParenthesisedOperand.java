// Traps rename and swap: `(width) - 1` is no cast, and `-width++` changes width.
class RenameParenthesisedOperand {
    static int width = 100;
    public static void main(String[] args) throws Exception {
        int width = 5;
        int less = (width) - 1;
        width = 9;
        int negated = -width++;
        int more = (width) + 1;
        System.out.println(less + " " + negated + " " + more);
        System.out.println(plain(3));
    }
    static int plain(int n) {
        int low = 2;
        int high = 11;
        return low * n + high;
    }
}
