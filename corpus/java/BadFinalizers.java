// Finalizers are empty, public, overloaded, called by hand, or forget their parent.
class BadFinalizers {
    private int handles = 3;

    @Override
    public void finalize() {
        handles = 0;
    }

    void finalize(int spared) {
        handles -= spared;
    }

    void dispose(Idle other) throws Throwable {
        if (handles > 0) {
            other.finalize();
            System.gc();
        }
    }

    static class Idle {
        @Override
        protected void finalize() {
        }
    }

    static class Relay {
        @Override
        protected void finalize() throws Throwable {
            super.finalize();
        }
    }
}
