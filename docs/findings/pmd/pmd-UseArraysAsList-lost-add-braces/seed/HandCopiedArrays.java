import java.util.ArrayList;
import java.util.List;
class HandCopiedArrays {
    List<String> listed(String[] names) {
        List<String> list = new ArrayList<>();
        for (int slot = 0; slot < names.length; slot++) {
            list.add(names[slot]);
        }
        return list;
    }
}
