// Traps swap: this(...) comes first, and fields have aliases.
class SwapConstructorCall {
    int size;
    SwapConstructorCall() { size = 1; }
    SwapConstructorCall(int extra) {
        this();
        int local = 2;
        SwapConstructorCall same = this;
        this.size = extra;
        same.size += local;
        size *= 3;
    }
    public static void main(String[] args) throws Exception {
        System.out.println(new SwapConstructorCall(4).size);
        System.out.println(plain(3));
    }
    static int plain(int n) {
        int low = 2;
        int high = 11;
        return low * n + high;
    }
}
