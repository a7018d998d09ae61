// Traps steps that make or unmake a constant expression, or that change the type of a value.
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

class RewriteConstants {
    static final boolean OFF = false;
    final String label = "la";
    Integer boxed;

    static String kind(Object value) { return value.getClass().getSimpleName() + value; }
    static String kind(char value) { return "char" + value; }
    static String kind(int value) { return "int" + value; }
    static String call(Runnable task) { return "runnable"; }
    static String call(Supplier<Object> task) { return "supplier"; }
    @SuppressWarnings("unchecked")
    static <T> T any(Object value) { return (T) value; }

    static byte narrowed() {
        byte small = 1 + 2;
        final int step = 4;
        Character letter = 97;
        switch (small + 1) {
            case step:
                small = step;
                break;
            default:
                small += letter;
        }
        small >>= 1;
        small++;
        return 7 - step;
    }

    String interned(boolean flag) {
        String head = "a";
        boolean joined = (head + "b") == "ab";
        final String fixed = "a";
        final String late;
        late = "a";
        int zero = 0;
        String chosen = kind(flag ? 'x' : zero);
        String constant = kind(flag ? 'x' : 0);
        return joined + " " + (fixed + "b" == "ab") + (late + "b" == "ab") + (label + "bel" == "label")
            + (this.label + "bel" == "label") + chosen + constant;
    }

    static int assigned(int n) {
        int unset;
        int set;
        if (OFF && unset > 0) {
            return unset;
        }
        if (n > 0 && (set = n) > 1) {
            n += set;
        }
        if (!OFF) {
            set = -2147483648;
        }
        while (!OFF) {
            if (n++ > 5) {
                return n + set;
            }
        }
    }

    static Object promoted(boolean flag, int whole, long wide, float part) {
        double exact;
        if (flag) {
            exact = Math.abs(wide);
        } else {
            exact = Math.abs(part);
        }
        whole += 1.5;
        whole *= wide;
        part += 0.1;
        System.out.println(exact + " " + whole + " " + part + (1 + whole) + ('a' + 1));
        if (flag) {
            return whole;
        } else {
            return part;
        }
    }

    Integer unboxed(boolean flag) {
        if (flag) {
            return boxed;
        } else {
            return Integer.parseInt("1");
        }
    }

    static String inferred() {
        var list = new ArrayList<>();
        list.add(1);
        List<String> none = new ArrayList<>();
        int size = none.size();
        Object wide = "text";
        String result = kind(wide) + call(() -> list.clear()) + call(() -> (list.size())) + size;
        if (any(true)) {
            result += 1;
        } else {
            result += 2;
        }
        int[] row = {1, 2};
        long sum = row[0];
        result += kind(sum);
        return result + (new int[2])[1] + (Object) (-row[1]);
    }

    public static void main(String[] args) {
        RewriteConstants self = new RewriteConstants();
        System.out.println(narrowed() + self.interned(true) + assigned(2) + self.unboxed(true) + inferred());
        System.out.println(promoted(true, 3, 16777217L, 2f));
    }
}
