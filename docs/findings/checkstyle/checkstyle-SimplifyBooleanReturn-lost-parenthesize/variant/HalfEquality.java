class HalfEquality {
    private int serial;
    static class Grade implements Comparable<Grade> {
        int score;
        public int compareTo(Grade other) {
            return score - other.score;
        }
        boolean equals(Grade other) {
            if (score == other.score) {
                return (true);
            } else {
                return false;
            }
        }
    }
}
