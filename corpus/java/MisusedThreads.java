// A thread is run in place, and threads share a formatter and a digest.
import java.security.MessageDigest;
import java.text.DecimalFormat;
import java.util.HashMap;
import java.util.Map;

class MisusedThreads {
    private static final DecimalFormat PRICE = new DecimalFormat("0.00");
    private final MessageDigest digest;

    MisusedThreads(MessageDigest digest) {
        this.digest = digest;
    }

    void launch(Runnable job, int copies) {
        ThreadGroup crew = new ThreadGroup("crew");
        for (int copy = 0; copy < copies; copy++) {
            Thread worker = new Thread(crew, job);
            worker.run();
        }
    }

    Map<String, byte[]> receipt(long cents, byte[] body) {
        Map<String, byte[]> entries = new HashMap<>();
        String amount = PRICE.format(cents / 100.0);
        entries.put(amount, digest.digest(body));
        return entries;
    }

    String lockedAmount(long cents) {
        synchronized (PRICE) {
            return PRICE.format(cents);
        }
    }
}
