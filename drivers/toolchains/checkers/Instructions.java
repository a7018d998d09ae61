import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The code of a method (chapter 6 of the JVM's specification). Short and wide forms look alike, a jump names the
 * number of an instruction, and the slots after the parameters are numbered by their first use.
 */
final class Instructions {
  private static final int BIPUSH = 16, SIPUSH = 17, LDC = 18, LDC_W = 19, LDC2_W = 20, ILOAD = 21, ALOAD = 25,
      ILOAD_0 = 26, ALOAD_3 = 45, ISTORE = 54, ASTORE = 58, ISTORE_0 = 59, ASTORE_3 = 78, IINC = 132, IFEQ = 153,
      GOTO = 167, TABLESWITCH = 170, LOOKUPSWITCH = 171, GETSTATIC = 178, INVOKEINTERFACE = 185, INVOKEDYNAMIC = 186,
      NEW = 187, NEWARRAY = 188, ANEWARRAY = 189, CHECKCAST = 192, INSTANCEOF = 193, WIDE = 196, MULTIANEWARRAY = 197,
      IFNULL = 198, IFNONNULL = 199, GOTO_W = 200;

  final List<Object> all = new ArrayList<>();

  private final ByteBuffer code;
  private final int parameterSlots;
  private final ClassFile file;
  private final Map<Integer, Integer> numbers = new HashMap<>();
  private final Map<Integer, Integer> slots = new HashMap<>();

  Instructions(ByteBuffer code, int parameterSlots, ClassFile file) {
    this.code = code;
    this.parameterSlots = parameterSlots;
    this.file = file;
    // The first pass finds where forward jumps lead.
    for (int pass = 0; pass < 2; pass++) {
      all.clear();
      for (code.rewind(); code.hasRemaining(); all.add(next())) numbers.put(code.position(), all.size());
    }
  }

  /** The end of the code is -1. */
  int numberAt(int offset) {
    return numbers.getOrDefault(offset, -1);
  }

  private Object next() {
    int start = code.position();
    boolean isWide = (code.get(start) & 0xFF) == WIDE;
    if (isWide) code.get();
    int op = u1();
    if (op >= ILOAD && op <= ALOAD || op >= ISTORE && op <= ASTORE) return List.of(op, slot(isWide ? u2() : u1()));
    if (op >= ILOAD_0 && op <= ALOAD_3) return List.of(ILOAD + (op - ILOAD_0) / 4, slot((op - ILOAD_0) % 4));
    if (op >= ISTORE_0 && op <= ASTORE_3) return List.of(ISTORE + (op - ISTORE_0) / 4, slot((op - ISTORE_0) % 4));
    if (op >= IFEQ && op <= GOTO || op == IFNULL || op == IFNONNULL) return List.of(op, numberAt(start + code.getShort()));
    if (op >= GETSTATIC && op < INVOKEINTERFACE) return List.of(op, file.constant(u2()));
    switch (op) {
      case BIPUSH: case NEWARRAY: return List.of(op, u1());
      case SIPUSH: return List.of(op, u2());
      case LDC: return List.of(LDC_W, file.constant(u1()));
      case LDC_W: case LDC2_W: case NEW: case ANEWARRAY: case CHECKCAST: case INSTANCEOF: return List.of(op, file.constant(u2()));
      case INVOKEINTERFACE: case INVOKEDYNAMIC: return List.of(op, file.constant(u2()), u2());
      case MULTIANEWARRAY: return List.of(op, file.constant(u2()), u1());
      case IINC: return isWide ? List.of(op, slot(u2()), (int) code.getShort()) : List.of(op, slot(u1()), (int) code.get());
      case GOTO_W: return List.of(GOTO, numberAt(start + code.getInt()));
      case TABLESWITCH: case LOOKUPSWITCH: return table(op, start);
      default: return op;
    }
  }

  private Object table(int op, int start) {
    code.position((start + 4) / 4 * 4);
    List<Object> parts = new ArrayList<>(List.of(op, numberAt(start + code.getInt())));
    int lowest = op == TABLESWITCH ? code.getInt() : 0;
    int count = op == TABLESWITCH ? code.getInt() - lowest + 1 : code.getInt();
    for (int index = 0; index < count; index++) {
      parts.add(List.of(op == TABLESWITCH ? lowest + index : code.getInt(), numberAt(start + code.getInt())));
    }
    return parts;
  }

  private int slot(int own) {
    if (own < parameterSlots) return own;
    slots.putIfAbsent(own, parameterSlots + slots.size());
    return slots.get(own);
  }

  private int u1() {
    return code.get() & 0xFF;
  }

  private int u2() {
    return code.getChar();
  }
}
