// Messages are built though their level may be off, for one of two loggers.
import java.util.logging.Level;
import java.util.logging.Logger;

class CostlyLogging {
    private static final Logger AUDIT = Logger.getLogger("audit");
    private final Logger log = Logger.getLogger("orders");

    int ship(String order, int items) {
        int boxes = items / 6 + 1;
        log.fine("shipping " + order);
        AUDIT.log(Level.FINE, "boxes: " + boxes);
        return boxes;
    }

    void cancel(String order, boolean loud) {
        if (loud && log.isLoggable(Level.FINE)) {
            log.fine("cancelling " + order);
        }
    }

    int refund(int cents) {
        int quiet = 0;
        if (log.isLoggable(Level.FINE)) {
            log.fine("refunding " + cents);
        } else {
            quiet = 1;
        }
        return quiet;
    }
}
