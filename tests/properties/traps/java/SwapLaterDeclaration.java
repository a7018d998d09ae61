// Traps swap: a declaration may not move above a block that has a local of its name.
class SwapLaterDeclaration {
    static int step = 3;
    public static void main(String[] args) throws Exception {
        int sum = 0;
        for (int i = 0; i < 3; i++) sum += i;
        int i = 10;
        int before = step;
        int step = 4;
        class Local { }
        Local none = null;
        System.out.println(sum + " " + i + " " + before + " " + step + " " + none);
        System.out.println(plain(3));
    }
    static int plain(int n) {
        int low = 2;
        int high = 11;
        return low * n + high;
    }
}
