// Arrays are passed where it is unclear whether they are one argument or many.
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

class ConfusedVarargs {
    String heading(String[] parts, int width) {
        int padding = width - parts.length;
        return String.format("%s %s", parts) + " ".repeat(padding);
    }

    List<String> sides() {
        return Arrays.asList(new String[] {"port", "starboard"});
    }

    List<String> crew(String captain) {
        return new ArrayList<String>() {{
            add(captain);
        }};
    }

    public String address(String street, String town, String region, String country) {
        return String.join(", ", street, town, region, country);
    }
}
