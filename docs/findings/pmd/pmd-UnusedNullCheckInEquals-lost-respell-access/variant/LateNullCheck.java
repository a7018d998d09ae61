class LateNullCheck {
    private String owner;
    boolean isOwnedBy(String visitor) {
        return this.owner != null && visitor.equals(owner);
    }
}
