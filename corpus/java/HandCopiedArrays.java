// Arrays are copied element by element, and lists are turned into arrays of the wrong type.
import java.util.ArrayList;
import java.util.List;

class HandCopiedArrays {
    int[] shifted(int[] levels, int count) {
        final int gap = 2;
        int[] result = new int[count + gap];
        for (int slot = 0; slot < count; slot++) {
            result[slot + gap] = levels[slot];
        }
        return result;
    }

    List<String> listed(String[] names) {
        List<String> list = new ArrayList<>();
        for (int slot = 0; slot < names.length; slot++) {
            list.add(names[slot]);
        }
        return list;
    }

    String[] packed(List<String> names, boolean quick) {
        if (quick) {
            return (String[]) names.toArray();
        }
        return names.toArray(new String[names.size()]);
    }

    String[] soundlyPacked(List<String> names) {
        return names.toArray(new String[0]);
    }

    int letters(List<String> names) {
        int letters = 0;
        for (int slot = 0; slot < names.size(); slot += 1) {
            letters += names.get(slot).length();
        }
        return letters;
    }
}
