// Only as a whole condition is the result of a generic method taken for a Boolean. Under `!` it is an Object.
public class NegateInferredCondition {
    @SuppressWarnings("unchecked")
    static <T> T setting(Object value) {
        return (T) value;
    }

    public static void main(String[] args) {
        boolean plain = args.length == 0;
        if (plain ? setting(true) : setting(false)) {
            System.out.println("on");
        } else {
            System.out.println("off");
        }
        if (switch (args.length) { default -> setting(false); }) {
            System.out.println("on");
        } else {
            System.out.println("off");
        }
        try {
            if (java.util.Objects.requireNonNull(null)) {
                System.out.println("on");
            } else {
                System.out.println("off");
            }
        } catch (RuntimeException missing) {
            System.out.println("missing");
        }
    }
}
