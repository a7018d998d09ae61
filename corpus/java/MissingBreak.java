// A case falls into the next.
class MissingBreak {
    private int level;

    int rank(int grade, int limit) {
        int total = 0;
        int points = 0;
        switch (grade) {
            case 1:
                points += 10;
            case 2:
                points += 5;
                break;
            default:
                break;
        }
        if (limit > 8) {
            total = limit - 8;
        }
        return points + total;
    }

    void raise(int amount) {
        level += amount;
    }
}
