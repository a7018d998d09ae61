// References are used before, or in spite of, their tests for null.
class LateNullCheck {
    private String owner;

    void assign(String name) {
        owner = name;
    }

    int indent(String prefix, int depth) {
        int width = depth * 2;
        if (prefix.length() > depth && prefix != null) {
            width += 4;
        }
        return width;
    }

    boolean isOrphan(int age) {
        return owner.length() < age || owner == null;
    }

    int rank(String visitor, String host) {
        int points = 1;
        if (visitor != null && host.equals(visitor)) {
            points++;
        }
        if (host.equals(null)) {
            points = 0;
        }
        return points;
    }

    boolean isOwnedBy(String visitor) {
        return owner != null && visitor.equals(owner);
    }

    boolean isText(Object cell) {
        return cell != null && cell instanceof CharSequence;
    }
}
