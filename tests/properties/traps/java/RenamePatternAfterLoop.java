// Traps rename: patterns reach into operands, branches and the statements after a loop.
class RenamePatternAfterLoop {
    static String text = "field";
    static String afterLoop(Object value) {
        while (!(value instanceof String text)) value = text + value;
        return text;
    }
    static String afterElse(Object value) {
        if (value instanceof String text) { value = text; } else { return text; }
        return text;
    }
    static String afterTry(Object value) {
        if (!(value instanceof String text)) { try { return text; } finally { value = null; } }
        return text;
    }
    static String notAfter(Object value) {
        if (!(value instanceof String text) || text.isEmpty()) value = text;
        return text + (value instanceof String text ? text : text + "?");
    }
    public static void main(String[] args) throws Exception {
        System.out.println(afterLoop(1) + afterElse("a") + afterElse(2) + afterTry("b") + notAfter("c"));
        System.out.println(plain(3));
    }
    static int plain(int n) {
        int low = 2;
        int high = 11;
        return low * n + high;
    }
}
