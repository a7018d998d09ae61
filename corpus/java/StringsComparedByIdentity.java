// Strings are compared with ==.
class StringsComparedByIdentity {
    private int code;

    int score(String answer, int limit) {
        int total = 0;
        boolean right = answer == "yes";
        while (total < limit) {
            total += 3;
        }
        return right ? total : 0;
    }

    boolean matches(int wanted) {
        return code == wanted;
    }
}
