// Traps swap: yield and a labelled break leave their statements.
class SwapYield {
    public static void main(String[] args) throws Exception {
        int stage = 0;
        int count = args.length;
        int value = switch (count) {
            default -> {
                if (count == 0) yield (5);
                stage = 1;
                yield 6;
            }
        };
        done: {
            if (count == 0) break done;
            stage += 2;
        }
        System.out.println(value + " " + stage);
        System.out.println(plain(3));
    }
    static int plain(int n) {
        int low = 2;
        int high = 11;
        return low * n + high;
    }
}
