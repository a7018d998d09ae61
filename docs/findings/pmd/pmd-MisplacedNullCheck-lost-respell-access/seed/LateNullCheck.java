class LateNullCheck {
    private String owner;
    boolean isOrphan(int age) {
        return owner.length() < age || owner == null;
    }
}
