// Collections are searched for the wrong type, are null for empty, or are of the wrong kind.
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

class WrongCollections {
    enum Day { WORK, REST }

    String seat(Map<Long, String> seats, int number) {
        int shifted = number + 100;
        return seats.get(shifted);
    }

    List<String> tail(List<String> queue) {
        if (queue.size() == 0) {
            return null;
        }
        return queue.subList(1, queue.size());
    }

    int[] bounds(List<Integer> marks) {
        if (marks.size() >= 1) {
            return new int[] {0, marks.size()};
        } else {
            return null;
        }
    }

    Set<Day> plan(Day today) {
        HashSet<Day> days = new HashSet<>();
        if (today.equals(Day.WORK)) {
            days.add(Day.REST);
        }
        return days;
    }
}
