// Copies are made with a constructor, or by a class that is not cloneable.
class BadClones {
    int pages;

    protected Object clone() {
        BadClones copy = new BadClones();
        copy.pages = pages;
        return copy;
    }

    static final class Sealed {
        @Override
        public Sealed clone() throws CloneNotSupportedException {
            throw new CloneNotSupportedException();
        }
    }

    static class Sheet implements Cloneable {
        int margin;

        @Override
        public Sheet clone() {
            Sheet copy = new Sheet();
            if (margin > 0) {
                copy.margin = margin;
            }
            return copy;
        }
    }
}
