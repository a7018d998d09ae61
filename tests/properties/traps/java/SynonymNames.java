// Names whose other spelling would mean something else, beside names where it would not.
import static java.lang.Math.abs;
import static java.lang.Math.max;

import java.sql.*;
import java.util.*;
import java.util.concurrent.atomic.AtomicInteger;

public class SynonymNames {
  static final int LIMIT;
  static int early = SynonymNames.late + 1;
  static int late = 5;
  static { LIMIT = 3; }

  enum Level { LOW, HIGH }

  static class Integer { static int signum(int value) { return 7; } }

  static class Base {
    int late = 40;
    int abs(int value) { return 41; }
    String who() { return "base"; }
    String pick(int value) { return "inherited"; }
  }

  class Derived extends Base {
    static String pick(long value) { return "own"; }
    String all() { return late + " " + SynonymNames.late + abs(-1) + who() + pick(1) + outer(); }
  }

  static String who() { return "outer"; }
  String outer() { return this.inner() + inner() + who() + SynonymNames.who(); }
  String inner() { return "inner"; }

  static int hidden(int late) { return SynonymNames.late * 10 + late; }

  public static void main(String[] args) {
    java.util.Date epoch = new java.util.Date(0);
    java.util.zip.CRC32 sum = new java.util.zip.CRC32();
    List<String> words = new ArrayList<>(List.of("a"));
    switch (Level.values()[late % 2]) {
      case LOW -> words.add("low");
      case HIGH -> words.add("high");
    }
    System.out.println(new SynonymNames().new Derived().all() + words + epoch.getTime() + sum.getValue());
    System.out.println(Integer.signum(2) + " " + java.lang.Integer.signum(2) + hidden(1) + early + LIMIT);
    System.out.println(max(1, 2) + Math.min(1, 2) + new AtomicInteger(4).get());
  }
}
