class BroadHandlers {
    int length(String text) {
        int size = 0;
        try {
        } catch (NullPointerException missing) {
            missing.getMessage();
        }
        return size;
    }
}
