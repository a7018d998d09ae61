// A library opens private fields, uses its own class loader, and ends the process.
import java.lang.reflect.Field;

class RecklessRuntime {
    static Object peek(Object target, Field field) throws IllegalAccessException {
        field.setAccessible(true);
        Object value = field.get(target);
        field.setAccessible(false);
        return value;
    }

    static ClassLoader loader() {
        Class<?> kind = new RecklessRuntime().getClass();
        return kind.getClassLoader();
    }

    static void finish(int errors, int allowed) {
        int excess = errors - allowed;
        if (excess > 0) {
            System.exit(excess);
        }
    }
}
