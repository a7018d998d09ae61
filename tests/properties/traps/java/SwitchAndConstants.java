// A switch throws for null and catches `break`, and a constant has the type that it is declared with.
public class SwitchAndConstants {
  private static final String STOP = "stop";
  private static final long WIDE = 2000000000;

  static int rank(String word) {
    final int rank;
    if (word.equals("go") || word.equals("run")) {
      rank = 1;
    } else if (word.equals("wait")) {
      return 2;
    } else {
      rank = 3;
    }
    return rank;
  }

  static String lenient(String word) {
    if ("stop".equals(word)) {
      return STOP;
    }
    return "on";
  }

  static int sum(byte limit) {
    int total = 0;
    for (byte i = 0; i < limit; i++) {
      if (i == 4) {
        break;
      }
      switch (i) {
        case 0, 1 -> total += 10;
        case 2 -> {
          continue;
        }
        default -> total += 100;
      }
      total++;
    }
    return total;
  }

  public static void main(String[] args) {
    System.out.println(rank("run") + " " + rank("wait") + " " + rank("x") + " " + lenient(null));
    System.out.println(sum((byte) 9) + " " + (WIDE + WIDE) + " " + (lenient(STOP) == "st" + "op"));
  }
}
