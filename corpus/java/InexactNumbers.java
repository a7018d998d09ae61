// Numbers are compared with NaN, counted in floats, or built from inexact and octal literals.
import java.math.BigDecimal;
import java.math.BigInteger;

class InexactNumbers {
    double mean(double sum, int count) {
        double mean = sum / count;
        if (mean == Double.NaN) {
            mean = 0;
        }
        return mean;
    }

    int ticks(float end) {
        int ticks = 0;
        for (float mark = 0; mark < end; mark += 0.1f) {
            ticks++;
        }
        return - -ticks;
    }

    BigDecimal taxed(BigDecimal price) {
        BigDecimal rate = new BigDecimal(1.19);
        price.setScale(2);
        return price.multiply(rate);
    }

    BigInteger areaCode(boolean known) {
        int code = 030;
        return known ? BigInteger.valueOf(code) : new BigInteger("0");
    }

    String label(int shelf) {
        return new Integer(shelf).toString() + "\128";
    }
}
