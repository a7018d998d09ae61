// Functions whose form decides an overload, a receiver or a name, beside those whose form is free.
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

public class SynonymFunctions {
  interface Counter {
    int STEP = 100;
    int next(int from);
  }

  static final int STEP = 1;
  static StringBuilder log = new StringBuilder("first");

  final IntSupplier early = new IntSupplier() { public int getAsInt() { return late; } };
  int late = 3;

  static String take(Runnable task) { return "runnable"; }
  static String take(Supplier<String> task) { return "supplier"; }
  static int twice(int value) { return 2 * value; }
  static int apply(Counter counter) { return counter.next(1); }
  String name() { return "name"; }
  @Override public String toString() { return "outer"; }

  String own() {
    Supplier<String> text = () -> toString();
    Supplier<String> self = () -> this.name();
    Supplier<String> bound = this::name;
    return text.get() + self.get() + bound.get() + early.getAsInt();
  }

  public static void main(String[] args) {
    List<String> words = new ArrayList<>(List.of("bb", "a"));
    List<String> none = null;
    Supplier<String> current = () -> log.toString();
    Supplier<String> first = log::toString;
    IntSupplier never = () -> none.size();
    log = new StringBuilder("second");
    Function<Integer, String> digits = number -> Integer.toString(number);
    Function<String, Integer> length = word -> word.length();
    Supplier<List<String>> fresh = ArrayList::new;
    words.sort((left, right) -> { return left.length() - right.length(); });
    words.forEach(word -> System.out.println(word));
    java.util.Queue<List<String>> lines = new java.util.ArrayDeque<>(List.of(words));
    lines.peek().forEach(word -> log.append(word));
    words.stream().map(String::toUpperCase).forEach(System.out::println);
    System.out.println(take(() -> { log.toString(); }) + take(() -> log.toString()));
    System.out.println(apply(from -> from + STEP) + " " + apply(from -> twice(from)));
    System.out.println(current.get() + first.get() + digits.apply(4) + length.apply("abc") + fresh.get());
    System.out.println(new SynonymFunctions().own() + Comparator.comparing(String::length).reversed().compare("a", ""));
  }
}
