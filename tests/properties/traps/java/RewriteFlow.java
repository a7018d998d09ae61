// Traps steps that move an evaluation, a declaration or a jump.
import java.io.IOException;
import java.util.function.IntSupplier;

class RewriteFlow {
    static StringBuilder log = new StringBuilder();
    int early = this.later + 1;
    int later = 2;
    final int blank;
    String text = "field";

    static class Lazy {
        static int value = note(7);
        Lazy(int unused) {}
    }

    RewriteFlow() {
        this(note(1) + 1);
    }

    RewriteFlow(int later) {
        this.blank = later > 1 ? this.later : early;
        this.later += later;
    }

    static int note(int n) {
        log.append(n);
        return n;
    }

    static int sum(int a, int b) {
        return a + b;
    }

    static void order(Integer missing, Boolean unknown) {
        new Lazy(note(2));
        StringBuilder grown = new StringBuilder("a");
        String before = "<" + grown;
        log.append(before + grown.append("b"));
        log.append("<" + grown + grown.append("c"));
        try {
            log.append(sum(missing, note(3)));
        } catch (NullPointerException e) {
            log.append(missing != null && unknown);
        }
        try {
            int plain = missing;
            (new int[9])[note(4)] = plain;
        } catch (NullPointerException e) {
            log.append("!");
        }
    }

    int patterns(Object o) {
        boolean is = o instanceof String text && text.isEmpty();
        if (is) {
            return text.length();
        }
        if (!(o instanceof Integer n)) {
            if (!(o instanceof Long n)) {
                note(5);
            }
        }
        for (int i = 0; !(o instanceof String text); i++) {
            o = "round" + i;
        }
        return text.length() + this.text.length();
    }

    static int switches(int n) {
        int once;
        switch (n) {
            case 1:
                int shared;
                shared = 1;
                once = shared;
                break;
            default:
                shared = 2;
                IntSupplier read = () -> shared;
                once = read.getAsInt();
        }
        IntSupplier keep = () -> once;
        switch (n) {
            case 1 -> note(n++);
            default -> n += 2;
        }
        return switch (n) {
            case 0 -> n + 1;
            case 1 -> throw new IllegalStateException();
            default -> {
                note(n);
                yield n * 2 + keep.getAsInt();
            }
        };
    }

    static int jumps(int n) throws IOException {
        outer:
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j < 3; j++) {
                if (j > i) continue outer;
                n += j;
            }
        }
        try {
            if (n < 0) throw new IOException();
        } catch (Exception e) {
            throw e;
        }
        try {
            switch (n) {
                case 0:
                    note(0);
                default:
                    return n;
            }
        } finally {
            note(6);
        }
    }

    static String first() {
        return new RuntimeException() {}.toString();
    }

    static String second() {
        return new RuntimeException() {}.toString();
    }

    public static void main(String[] args) throws IOException {
        RewriteFlow self = new RewriteFlow();
        order(null, null);
        System.out.println(self.patterns(1) + " " + self.blank + switches(2) + jumps(0) + first() + log);
    }
}
