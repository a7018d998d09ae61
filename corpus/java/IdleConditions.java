// Conditions are constant, decide nothing, or say a simple thing at length.
class IdleConditions {
    int fee(int weight, boolean express) {
        int fee = 5;
        if (express) {
            fee += weight * 2;
        } else {
            fee += weight * 2;
        }
        if (true) {
            fee++;
        }
        return weight > 30 ? fee : fee;
    }

    boolean fits(int width, int height, boolean folded) {
        boolean narrow = !(width > height);
        if (folded == true) {
            if (narrow) {
                if (height < 90) {
                    return true;
                }
            }
        }
        return narrow ? width < 40 : false;
    }

    boolean isHeavy(int weight, int limit) {
        if (weight > limit) {
            return true;
        }
        return false;
    }

    int settle(int balance) {
        check: {
            if (balance < 0) {
                break check;
            }
            return balance;
        }
        return 0;
    }
}
