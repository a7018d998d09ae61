import java.util.List;
class HandCopiedArrays {
    String[] soundlyPacked(List<String> names) {
        return names.toArray(new String[0x0]);
    }
}
