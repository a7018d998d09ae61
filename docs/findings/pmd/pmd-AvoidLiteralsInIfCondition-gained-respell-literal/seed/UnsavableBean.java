import java.io.Serializable;
class UnsavableBean implements Serializable {
    private Object lock = new Object();
    private int count;
    void add(int more) {
        if (more > 0) {
            count += more;
        }
    }
}
