// Types cannot be used, need not be abstract, or extend what only the runtime should throw.
class HollowTypes {
    private HollowTypes() {
    }

    int size() {
        return Limits.MOST;
    }

    interface Limits {
        int MOST = 12;
    }

    interface Listener {
        void changed(int size);
    }

    abstract static class Marker {
        int mark;
    }

    abstract static class Counter {
        int twice(int count) {
            return count + count;
        }
    }

    static class Panic extends Error {
    }

    static class Escape extends Throwable {
    }
}
