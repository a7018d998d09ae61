import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/** A checker that proves, as checker.hpp describes. */
final class Prove {
  private static final Set<Tree.Kind> ACTIONS = Set.of(Tree.Kind.EXPRESSION_STATEMENT, Tree.Kind.RETURN, Tree.Kind.THROW);

  public static void main(String[] arguments) throws IOException {
    Javac javac = new Javac(arguments);
    System.out.println("ready");
    String seed = javac.nextText();
    BitSet lines = new BitSet();
    List<Object> expected = codeOf(javac, seed, lines);
    List<String> dropped = expected == null ? List.of() : statementsOutside(lines, javac.taskFor(seed), seed);
    for (String variant = javac.nextText(); variant != null; variant = javac.nextText()) {
      List<Object> actual = expected == null ? null : codeOf(javac, variant, new BitSet());
      if (actual == null) System.out.println("does-not-compile");
      else if (!actual.equals(expected)) System.out.println("code-differs");
      else System.out.println(actual.isEmpty() || losesAny(dropped, seed, variant) ? "optimised-away" : "same\tbytecode");
    }
  }

  /** Null if the text does not compile. Sets the lines that have code. */
  private static List<Object> codeOf(Javac javac, String text, BitSet lines) throws IOException {
    javac.taskFor(text).generate();
    if (javac.firstError() != null) return null;
    List<Object> classes = new ArrayList<>();
    for (ByteArrayOutputStream file : javac.classes.values()) classes.add(new ClassFile(file.toByteArray(), lines).describe());
    return classes;
  }

  private static List<String> statementsOutside(BitSet lines, JavacTask task, String text) throws IOException {
    CompilationUnitTree unit = task.parse().iterator().next();
    SourcePositions positions = Trees.instance(task).getSourcePositions();
    List<String> statements = new ArrayList<>();
    new TreeScanner<Void, Void>() {
      @Override
      public Void scan(Tree tree, Void nothing) {
        if (tree != null && ACTIONS.contains(tree.getKind())) {
          int start = (int) positions.getStartPosition(unit, tree);
          int end = (int) positions.getEndPosition(unit, tree);
          int next = lines.nextSetBit((int) unit.getLineMap().getLineNumber(start));
          if (end > start && (next < 0 || next > unit.getLineMap().getLineNumber(end))) statements.add(text.substring(start, end));
        }
        return super.scan(tree, nothing);
      }
    }.scan(unit, null);
    return statements;
  }

  private static boolean losesAny(List<String> pieces, String seed, String variant) {
    for (String piece : pieces) {
      if (count(piece, variant) < count(piece, seed)) return true;
    }
    return false;
  }

  private static int count(String piece, String text) {
    return (text.length() - text.replace(piece, "").length()) / piece.length();
  }
}
