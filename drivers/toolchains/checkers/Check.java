import java.io.IOException;
import java.util.Objects;

/** A checker that judges, as checker.hpp describes. */
final class Check {
  public static void main(String[] arguments) throws IOException {
    Javac javac = new Javac(arguments);
    System.out.println("ready");
    for (String text = javac.nextText(); text != null; text = javac.nextText()) {
      javac.taskFor(text).analyze();
      System.out.println(Objects.requireNonNullElse(javac.firstError(), "valid"));
    }
  }
}
