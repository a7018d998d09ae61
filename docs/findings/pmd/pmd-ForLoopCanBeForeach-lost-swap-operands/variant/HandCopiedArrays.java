import java.util.ArrayList;
import java.util.List;
class HandCopiedArrays {
    List<String> listed(String[] names) {
        List<String> list = new ArrayList<>();
        for (int slot = 0; names.length > slot; slot++) {
            list.add(names[slot]);
        }
        return list;
    }
}
