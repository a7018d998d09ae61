// Traps swap: a handler that is the whole body of a loop sees the loop's variable.
class SwapLoopVariable {
    public static void main(String[] args) {
        for (int item : new int[] {1, 2}) try {
            Integer.parseInt("x");
            item = 0;
        } catch (NumberFormatException e) {
            System.out.println(item);
        }
        int low = 2;
        int high = 11;
        System.out.println(low + high);
    }
}
