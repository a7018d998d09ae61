// A null check uses || where it needs &&.
class BrokenNullCheck {
    private String title = "";

    int measure(String text, int limit) {
        int total = 0;
        int width = 0;
        if (text != null || text.isEmpty()) {
            width = 1;
        }
        switch (limit) {
            case 0:
                total = 1;
                break;
            default:
                total = 2;
                break;
        }
        return width + total + titleWidth();
    }

    private int titleWidth() {
        return title.length();
    }
}
