// A caller keeps a way into a private array.
class ExposedArray {
    private int[] samples = new int[0];
    private int weight;

    public void load(int[] values, int limit) {
        int total = 0;
        samples = values;
        if (limit > 8) {
            total = limit - 8;
        }
        weight = total;
    }

    public int[] doubled() {
        int[] copy = new int[samples.length * 2 + weight];
        return copy;
    }
}
