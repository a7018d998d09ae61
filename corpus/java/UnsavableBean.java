// A serializable bean has no version, no setter, and a field that cannot be written.
import java.io.Serializable;

class UnsavableBean implements Serializable {
    private Object lock = new Object();
    private int count;

    public int getCount() {
        synchronized (lock) {
            return count;
        }
    }

    void add(int more) {
        if (more > 0) {
            count += more;
        }
    }
}
