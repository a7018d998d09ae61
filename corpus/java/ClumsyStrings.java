// Strings are copied, folded by the default locale, and trimmed only to be measured.
class ClumsyStrings {
    private String trail = "";

    boolean isYes(String answer) {
        return answer.toLowerCase().equals("yes");
    }

    int column(String row, int fallback) {
        if (row.trim().length() == 0) {
            return fallback;
        }
        int comma = row.indexOf(",");
        return comma < 0 ? fallback : comma;
    }

    String copy(String row, int number) {
        String label = "" + number;
        String twin = new String(row);
        row.strip();
        return label + twin.toString();
    }

    String visit(String[] stops) {
        for (String stop : stops) {
            trail += stop;
        }
        return trail;
    }

    String unit(int kind) {
        String unit = kind > 2 ? "metre" : "inch";
        return unit.replace("metre", "m") + "metre".length() + "metre".charAt(kind);
    }
}
