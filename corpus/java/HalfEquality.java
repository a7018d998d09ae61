// Equality, hashing and ordering do not agree, or miss the methods they should override.
class HalfEquality {
    private int serial;

    void stamp(int number) {
        serial = number;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof HalfEquality && ((HalfEquality) other).serial == serial;
    }

    int hashcode() {
        return serial * 31;
    }

    static class Grade implements Comparable<Grade> {
        int score;

        public int compareTo(Grade other) {
            return score - other.score;
        }

        boolean equals(Grade other) {
            if (score == other.score) {
                return true;
            } else {
                return false;
            }
        }
    }
}
