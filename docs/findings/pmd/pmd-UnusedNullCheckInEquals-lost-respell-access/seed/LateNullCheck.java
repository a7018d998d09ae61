class LateNullCheck {
    private String owner;
    boolean isOwnedBy(String visitor) {
        return owner != null && visitor.equals(owner);
    }
}
