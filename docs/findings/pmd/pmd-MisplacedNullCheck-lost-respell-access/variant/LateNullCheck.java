class LateNullCheck {
    private String owner;
    boolean isOrphan(int age) {
        return this.owner.length() < age || owner == null;
    }
}
