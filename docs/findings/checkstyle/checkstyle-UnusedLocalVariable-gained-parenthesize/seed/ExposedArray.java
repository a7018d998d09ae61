class ExposedArray {
    private int weight;
    public void load(int[] values, int limit) {
        int total = 0;
        weight = total;
    }
}
