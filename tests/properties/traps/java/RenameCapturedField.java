// Traps rename: a captured local becomes a field with its name, and a lambda is named after
// its variable.
import java.io.Serializable;
import java.lang.invoke.SerializedLambda;

class RenameCapturedField {
    interface Task extends Runnable, Serializable { }
    private static String secret() { return new Throwable().getStackTrace()[0].getMethodName(); }
    public static void main(String[] args) throws Exception {
        int captured = args.length;
        Object holder = new Object() { public int hashCode() { return captured; } };
        System.out.println(holder.getClass().getDeclaredFields()[0].getName() + secret());
        Task task = () -> System.out.println();
        var replace = task.getClass().getDeclaredMethod("writeReplace");
        replace.setAccessible(true);
        System.out.println(((SerializedLambda) replace.invoke(task)).getImplMethodName());
        System.out.println(plain(3));
    }
    static int plain(int n) {
        int low = 2;
        int high = 11;
        return low * n + high;
    }
}
