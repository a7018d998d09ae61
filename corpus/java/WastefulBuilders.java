// String builders are fed joined strings, sized by a character, or outgrow their room.
class WastefulBuilders {
    private final StringBuilder journal = new StringBuilder(256);

    String tag(String name, int level) {
        StringBuilder tag = new StringBuilder('<');
        tag.append(name + level);
        tag.append(">");
        return tag.toString();
    }

    String notice(boolean late) {
        StringBuilder notice = new StringBuilder();
        notice.append("Your parcel has ");
        notice.append("left the warehouse");
        if (late) {
            notice.append(", late");
        }
        return notice.toString();
    }

    String verdict(int score) {
        StringBuilder verdict = new StringBuilder(12);
        if (score > 50) {
            verdict.append("well passed");
        } else {
            verdict.append("just failed");
        }
        return verdict.toString();
    }

    boolean note(int line) {
        boolean first = journal.toString().equals("");
        journal.append("line " + String.valueOf(line));
        return first;
    }
}
