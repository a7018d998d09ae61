// Traps swap: joining a string calls toString.
class SwapStringConversion {
    static int calls;
    public String toString() { return "call " + ++calls; }
    public static void main(String[] args) throws Exception {
        Object thing = new SwapStringConversion();
        String first = "" + thing;
        String second = thing + "";
        int seen = calls;
        second += thing;
        System.out.println(first + second + seen);
        System.out.println(plain(3));
    }
    static int plain(int n) {
        int low = 2;
        int high = 11;
        return low * n + high;
    }
}
