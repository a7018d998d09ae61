// Traps rename and swap: the message of a NullPointerException names variables or their
// slots.
class RenameNullMessage {
    private static String nothing() { return null; }
    public static void main(String[] args) throws Exception {
        int index = args.length;
        String[] words = new String[1];
        try { words[index].length(); } catch (NullPointerException e) { System.out.println(e.getMessage()); }
        try { nothing().length(); } catch (RuntimeException e) { System.out.println(e); }
        System.out.println(plain(3));
    }
    static int plain(int n) {
        int low = 2;
        int high = 11;
        return low * n + high;
    }
}
