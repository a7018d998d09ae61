// A value is overwritten before it is read.
class DeadStore {
    private int last;

    int price(int base, int limit) {
        int total = 0;
        int cost = base * 2;
        for (int i = 0; i < limit; i++) {
            total += i;
        }
        cost = base * 3;
        last = cost;
        return cost + total;
    }

    int previous(int discount) {
        return last - discount;
    }
}
