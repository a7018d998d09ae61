// Old synchronised collections and mutable dates are used where newer classes are safe.
import java.text.SimpleDateFormat;
import java.util.Calendar;
import java.util.Date;
import java.util.Enumeration;
import java.util.Hashtable;
import java.util.Vector;

class LegacyClasses implements Enumeration<String> {
    private final Vector<String> pending = new Vector<>();
    private final Hashtable<String, Long> seen = new Hashtable<>();

    @Override
    public boolean hasMoreElements() {
        return !pending.isEmpty();
    }

    @Override
    public String nextElement() {
        Calendar clock = Calendar.getInstance();
        String name = pending.remove(0);
        seen.put(name, clock.getTimeInMillis());
        return name;
    }

    String deadline(int days) {
        Calendar due = Calendar.getInstance();
        due.add(Calendar.DATE, days);
        Date moment = due.getTime();
        return new SimpleDateFormat("dd MMM").format(moment);
    }
}
