// Defects inside lambdas, method references and an anonymous class.
import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

class CarelessCallbacks {
  private final int[] totals = {0, 0};
  private int unread;

  Comparator<String> order() {
    return new Comparator<String>() {
      @Override
      public int compare(String left, String right) {
        left = left.trim();
        return left == right ? 0 : left.compareTo(right);
      }
    };
  }

  void register(List<String> names, List<Runnable> tasks) {
    Consumer<Exception> report = failure -> failure.printStackTrace();
    Function<String, String> lower = name -> name.toLowerCase();
    Predicate<String> isAdmin = name -> name.equals("admin");
    Supplier<int[]> leak = () -> totals;
    Supplier<BigDecimal> tenth = () -> new BigDecimal(0.1);
    Runnable quit = () -> System.exit(1);
    Runnable collect = System::runFinalization;
    Runnable forget = () -> {
      unread = 1;
    };
    names.forEach(System.err::println);
    names.removeIf(this::isBlank);
    tasks.addAll(List.of(quit, collect, forget));
    requireNonNull(List.of(report, lower, isAdmin, leak, tenth));
  }

  private boolean isBlank(String name) {
    return name.trim().length() == 0;
  }
}
