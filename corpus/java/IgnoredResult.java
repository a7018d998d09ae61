// The result of trim is dropped.
class IgnoredResult {
    private final StringBuilder log = new StringBuilder();

    String tidy(String name, int limit) {
        int total = 0;
        name.trim();
        for (int i = 0; i < limit; i++) {
            total += i;
        }
        return name + total;
    }

    void note(String entry) {
        log.append(entry);
    }
}
