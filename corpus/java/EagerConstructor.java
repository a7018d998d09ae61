// A constructor calls a method that a subclass overrides before its fields are set.
class EagerConstructor {
    private int capacity = 0;
    private final int growth = 8;

    {
        capacity = 4;
    }

    EagerConstructor(int wanted) {
        if (wanted > capacity) {
            reserve(wanted);
        }
    }

    private void reserve(int wanted) {
        capacity = wanted + growth;
        resized();
    }

    void resized() {
        capacity++;
    }

    void EagerConstructor() {
        capacity = 1;
    }

    static class Logged extends EagerConstructor {
        Logged() {
            super(16);
        }

        @Override
        void resized() {
            super.resized();
        }
    }
}
