// Traps rename: a resource is not in scope in its handlers, nor a loop variable in what it
// loops over.
import java.io.StringReader;

class RenameResourceAndLoopScope {
    static String input = "field";
    static int[] item = {1, 2};
    public static void main(String[] args) throws Exception {
        try (StringReader input = new StringReader("x")) {
            System.out.println(input.read());
        } finally {
            System.out.println(input);
        }
        for (int item : item) System.out.println(item);
        System.out.println(plain(3));
    }
    static int plain(int n) {
        int low = 2;
        int high = 11;
        return low * n + high;
    }
}
