// Traps rename: an escape spells a name.
class RenameUnicodeEscape {
    static int total = 50;
    static int escaped() {
        int total = 1;
        return tot\u0061l;
    }
    public static void main(String[] args) throws Exception {
        System.out.println(escaped());
        System.out.println(plain(3));
    }
    static int plain(int n) {
        int low = 2;
        int high = 11;
        return low * n + high;
    }
}
