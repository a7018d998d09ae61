// Types that `var`, a cast or a diamond would change, beside those that they keep.
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

public class SynonymTypes {
  static int[] row = {1, 2}, rows[] = {{3}};

  static String pick(int value) { return "int"; }
  static String pick(long value) { return "long"; }
  static String pick(Object value) { return "object"; }
  static String pick(String value) { return "string"; }

  public static void main(String[] args) {
    long wide = 1;
    Object text = "a";
    final int small = (int) 2;
    byte narrow = small;
    var half = 1 / 2.0;
    int self = (self = 2) + 1;
    Object boxes[] = new String[] {" a", "b "};
    List<Long> longs = new ArrayList<>();
    IntUnaryOperator next = new IntUnaryOperator() {
      @Override
      public int applyAsInt(int value) {
        return value + 1;
      }
    };
    for (long each : row) longs.add(each);
    if (text instanceof String word && word == "a") System.out.println(pick((Object) word) + pick((long) small));
    System.out.println(pick(wide) + pick(text) + narrow + half + self + longs + rows[0][0] + next.applyAsInt(1));
    System.out.println(boxes instanceof String[] ? boxes[0] + "|" + boxes[1] + "|" : "objects");
  }
}
