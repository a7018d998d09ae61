// Conditions hold too many operators, compare with literals the risky way round, or hide assignments.
import java.io.IOException;
import java.io.Reader;

class CrowdedConditions {
    private String mode = "plain";
    private long mask = 0L;
    private boolean open = false;

    boolean admits(int age, boolean member, boolean guest, boolean staff) {
        return age > 17 && member || guest && open || staff;
    }

    String verdict(boolean paid, boolean signed, boolean dated, boolean stamped) {
        return String.valueOf(paid && signed && dated && stamped && open);
    }

    boolean isBold(int weight) {
        return mode.equals("bold") || weight == -1;
    }

    boolean isNamed(Object tag) {
        if (tag != null && tag instanceof String) {
            return true;
        } else {
            return false;
        }
    }

    int skim(Reader source) throws IOException {
        int letter;
        while ((letter = source.read()) != -1) {
            mask |= letter;
        }
        if (open) mask = 0;
        return letter;
    }
}
