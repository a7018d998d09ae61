// Switches miss cases, hold a label that looks like one, or keep a default that is never taken.
class MuddledSwitches {
    enum Gear { LOW, HIGH, BACK }

    int speed(Gear gear, int revs) {
        int speed = 0;
        switch (gear) {
            case LOW:
                speed = revs / 4;
                break;
            case HIGH:
                speed = revs;
                BACK:
                speed -= 1;
                break;
        }
        return speed;
    }

    int sign(Gear gear) {
        return switch (gear) {
            case LOW, HIGH -> 1;
            case BACK -> -1;
            default -> 0;
        };
    }

    int fare(int zone, boolean child) {
        int fare = 2;
        switch (zone) {
            default:
                fare += 3;
                break;
            case 1:
                if (child) {
                    return 0;
                }
            case 2:
                fare++;
                break;
        }
        return fare;
    }
}
