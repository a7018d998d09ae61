// Two threads may both make the instance.
class UnsafeSingleton {
    private static Object instance;
    private static int lookups;

    static Object shared() {
        if (instance == null) {
            instance = new Object();
        }
        return instance;
    }

    static int count(Object candidate, int limit) {
        int total = 0;
        if (candidate == null) {
            lookups = 0;
        }
        for (int i = 0; i < limit; i++) {
            total += i;
        }
        return total + lookups;
    }
}
