import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.function.Supplier;

/**
 * A class file (chapter 4 of the JVM's specification) as nested lists, with constants in the place of their numbers,
 * with sets of members, and without line tables.
 */
final class ClassFile {
  private final ByteBuffer bytes;
  private final BitSet lines;
  private final int[] constantOffsets;
  private final int endOfConstants;
  private final List<Integer> bootstrapOffsets = new ArrayList<>();

  /** `lines` gets the lines that have code. */
  ClassFile(byte[] file, BitSet lines) {
    this.lines = lines;
    bytes = ByteBuffer.wrap(file).position(8);
    constantOffsets = new int[u2()];
    for (int number = 1; number < constantOffsets.length; number++) {
      constantOffsets[number] = bytes.position();
      switch (bytes.get()) {
        case 1: skip(u2()); break;
        case 5: case 6: skip(8); number++; break;
        case 7: case 8: case 16: case 19: case 20: skip(2); break;
        case 15: skip(3); break;
        default: skip(4);
      }
    }
    endOfConstants = bytes.position();
    findBootstrapMethods();
  }

  List<Object> describe() {
    bytes.position(endOfConstants);
    return List.of(u2(), constant(), constant(), several(this::constant), new HashSet<>(several(this::member)),
        new HashSet<>(several(this::member)), attributes(0));
  }

  /** A tag and its parts. Text and numbers stay bytes, so that no two values look alike. */
  Object constant(int number) {
    if (number == 0) return "";
    int resume = bytes.position();
    int tag = bytes.position(constantOffsets[number]).get();
    Object value;
    switch (tag) {
      case 1: value = raw(u2()); break;
      case 3: case 4: value = raw(4); break;
      case 5: case 6: value = raw(8); break;
      case 7: case 8: case 16: case 19: case 20: value = constant(); break;
      case 15: value = List.of(bytes.get(), constant()); break;
      case 17: case 18: value = List.of(bootstrapMethod(u2()), constant()); break;
      default: value = List.of(constant(), constant());
    }
    bytes.position(resume);
    return tag == 1 ? value : List.of(tag, value);
  }

  /** Constants refer to them, and they come last. */
  private void findBootstrapMethods() {
    skip(6);
    skip(2 * u2());
    for (int kind = 0; kind < 2; kind++) {
      for (int members = u2(); members > 0; members--) {
        skip(6);
        for (int attributes = u2(); attributes > 0; attributes--) skip(bytes.getInt(bytes.position() + 2) + 6);
      }
    }
    for (int attributes = u2(); attributes > 0; attributes--) {
      boolean isFound = constant().equals("BootstrapMethods");
      int size = bytes.getInt();
      if (!isFound) skip(size);
      for (int methods = isFound ? u2() : 0; methods > 0; methods--) {
        bootstrapOffsets.add(bytes.position());
        skip(2);
        skip(2 * u2());
      }
    }
  }

  private Object bootstrapMethod(int number) {
    int resume = bytes.position();
    bytes.position(bootstrapOffsets.get(number));
    Object method = List.of(constant(), several(this::constant));
    bytes.position(resume);
    return method;
  }

  private Object member() {
    int flags = u2();
    Object name = constant();
    String type = (String) constant();
    String parameters = type.substring(0, type.indexOf(')') + 1).replaceAll("\\[*L[^;]*;|\\[+.", "L");
    int slots = parameters.replaceAll("[JD]", "LL").length() - "()".length() + ((flags & 8) == 0 ? 1 : 0);
    return List.of(flags, name, type, attributes(slots));
  }

  private Object attributes(int parameterSlots) {
    List<Object> all = new ArrayList<>();
    for (int count = u2(); count > 0; count--) {
      String name = (String) constant();
      int end = bytes.getInt() + bytes.position();
      Object value = attribute(name, end, parameterSlots);
      if (value != null) all.add(List.of(name, value));
      bytes.position(end);
    }
    return all;
  }

  /** Null for one that does not count. */
  private Object attribute(String name, int end, int parameterSlots) {
    switch (name) {
      case "Code": return code(parameterSlots);
      case "LineNumberTable":
        for (int count = u2(); count > 0; count--) lines.set(bytes.getInt() & 0xFFFF);
        return null;
      case "StackMapTable": case "BootstrapMethods": return null;
      case "Deprecated": case "Synthetic": return "";
      case "ConstantValue": case "Signature": case "NestHost": return constant();
      case "EnclosingMethod": return List.of(constant(), constant());
      case "Exceptions": case "PermittedSubclasses": return several(this::constant);
      case "NestMembers": return new HashSet<>(several(this::constant));
      case "InnerClasses": return new HashSet<>(several(() -> List.of(constant(), constant(), constant(), u2())));
      case "Record": return several(() -> List.of(constant(), constant(), attributes(0)));
      case "MethodParameters": return repeat(bytes.get() & 0xFF, () -> List.of(constant(), u2()));
      case "AnnotationDefault": return element();
      case "RuntimeVisibleAnnotations": case "RuntimeInvisibleAnnotations": return several(this::annotation);
      case "RuntimeVisibleParameterAnnotations": case "RuntimeInvisibleParameterAnnotations":
        return repeat(bytes.get() & 0xFF, () -> several(this::annotation));
      // Any two of its bytes could be the number of a constant.
      default: return List.of(raw(end - bytes.position()), new String(bytes.array(), 0, endOfConstants, StandardCharsets.ISO_8859_1));
    }
  }

  private Object code(int parameterSlots) {
    skip(4);
    int size = bytes.getInt();
    ByteBuffer code = ByteBuffer.wrap(Arrays.copyOfRange(bytes.array(), bytes.position(), bytes.position() + size));
    Instructions instructions = new Instructions(code, parameterSlots, this);
    skip(size);
    Supplier<Object> place = () -> instructions.numberAt(u2());
    return List.of(instructions.all, several(() -> List.of(place.get(), place.get(), place.get(), constant())), attributes(0));
  }

  private Object annotation() {
    return List.of(constant(), several(() -> List.of(constant(), element())));
  }

  private Object element() {
    int tag = bytes.get();
    return List.of(tag, tag == 'e' ? List.of(constant(), constant())
        : tag == '@' ? annotation() : tag == '[' ? several(this::element) : constant());
  }

  private List<Object> several(Supplier<Object> read) {
    return repeat(u2(), read);
  }

  private static List<Object> repeat(int count, Supplier<Object> read) {
    List<Object> all = new ArrayList<>();
    while (all.size() < count) all.add(read.get());
    return all;
  }

  private Object constant() {
    return constant(u2());
  }

  private String raw(int size) {
    skip(size);
    return new String(bytes.array(), bytes.position() - size, size, StandardCharsets.ISO_8859_1);
  }

  private int u2() {
    return bytes.getChar();
  }

  private void skip(int size) {
    bytes.position(bytes.position() + size);
  }
}
