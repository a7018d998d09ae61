// Traps rename: a private method overloads an inherited one, or is hidden by one.
import java.util.ArrayList;

class RenamePrivateOverload {
    static class Base { String show(int n) { return "base"; } }
    static class Derived extends Base {
        private String show(String s) { return show(1) + s; }
    }
    private static int size() { return 7; }
    private int twice(int n) { return 2 * n; }
    public static void main(String[] args) throws Exception {
        System.out.println(new Derived().show("!") + new RenamePrivateOverload().twice(size()));
        System.out.println(new ArrayList<String>() { int count() { return size(); } }.count());
        System.out.println(plain(3));
    }
    static int plain(int n) {
        int low = 2;
        int high = 11;
        return low * n + high;
    }
}
