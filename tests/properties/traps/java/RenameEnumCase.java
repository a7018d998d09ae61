// Traps rename: after `case`, RED is the enum constant and ONE is the local.
class RenameEnumCase {
    enum Colour { RED, GREEN }
    public static void main(String[] args) throws Exception {
        final int RED = 7;
        final int ONE = 1;
        int count = args.length + 1;
        switch (Colour.values()[0]) { case RED -> System.out.println(RED); default -> { } }
        switch (count) { case ONE -> System.out.println("one"); default -> { } }
        System.out.println(plain(3));
    }
    static int plain(int n) {
        int low = 2;
        int high = 11;
        return low * n + high;
    }
}
