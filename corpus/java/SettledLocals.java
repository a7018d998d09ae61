// Locals are assigned once but are not final, or are stepped and never read.
import java.util.Locale;
import java.util.Random;

class SettledLocals {
    private int drift;

    int postage(int grams, boolean abroad) {
        int rate;
        if (abroad) {
            rate = 2;
        } else {
            rate = 1;
            rate += drift;
        }
        return rate * grams;
    }

    int lastDigit(int number) {
        int tries = 0;
        tries++;
        while (number > 9) {
            int tens = number / 10;
            number -= tens * 10;
        }
        return number;
    }

    String shout(String word, int mood) {
        String mark;
        switch (mood) {
            case 0:
                mark = ".";
                break;
            case 1:
                throw new IllegalArgumentException(word);
            default:
                mark = "!";
        }
        return word.toUpperCase(Locale.ROOT) + mark;
    }

    void wander(String steps) {
        int before = drift;
        try {
            this.drift = Integer.parseInt(steps);
        } catch (NumberFormatException problem) {
            this.drift = steps.length();
        }
    }
}
