// Traps rename: reflection gives the names of parameters.
class RenameReflectedParameter {
    public static void greet(String person) { }
    public static void main(String[] args) throws Exception {
        System.out.println(RenameReflectedParameter.class.getMethod("greet", String.class).getParameters()[0].getName());
        System.out.println(plain(3));
    }
    static int plain(int n) {
        int low = 2;
        int high = 11;
        return low * n + high;
    }
}
