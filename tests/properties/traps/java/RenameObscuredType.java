// Traps rename: a variable obscures a type or a package in an expression, but not in a type.
import java.util.function.Supplier;

class RenameObscuredType {
    static class Box { static int size = 4; int weight = 5; }
    static int weigh(Box Box) {
        Supplier<Box> maker = Box::new;
        Supplier<String> text = Box::toString;
        return Box.weight + maker.get().weight + Box.class.getSimpleName().length() + text.get().indexOf('$');
    }
    public static void main(String[] args) throws Exception {
        int first = 1;
        System.out.println(java.util.List.of(first, Box.size, Math.abs(weigh(new Box()))));
        System.out.println(plain(3));
    }
    static int plain(int n) {
        int low = 2;
        int high = 11;
        return low * n + high;
    }
}
