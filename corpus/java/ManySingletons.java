// A class that should have one instance makes more, and counts them without a lock.
class ManySingletons {
    static int made;
    private static ManySingletons current = new ManySingletons(0);
    private int zone;

    private ManySingletons(int zone) {
        this.zone = zone;
        made++;
    }

    static ManySingletons getInstance() {
        return current;
    }

    static ManySingletons getInstance(int offset) {
        int shifted = offset + 12;
        return new ManySingletons(shifted);
    }

    int zone() {
        return zone;
    }
}
