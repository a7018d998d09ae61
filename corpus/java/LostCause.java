// A new exception drops the one that caused it.
class LostCause {
    private Exception cause;

    int port(String digits, int limit) {
        int total = 0;
        switch (limit) {
            case 0:
                total = 1;
                break;
            default:
                total = 2;
                break;
        }
        try {
            return Integer.parseInt(digits) + total;
        } catch (NumberFormatException problem) {
            throw new IllegalArgumentException(digits);
        }
    }

    void rethrow() {
        throw new IllegalStateException(cause);
    }
}
