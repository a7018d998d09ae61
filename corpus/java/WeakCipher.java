// A key, an initialisation vector and an address are written into the code.
import java.nio.charset.StandardCharsets;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

class WeakCipher {
    private final byte[] salt = {3, 1, 4, 1, 5, 9, 2, 6};

    SecretKeySpec key() {
        String phrase = "sixteen letters!";
        byte[] material = phrase.getBytes(StandardCharsets.US_ASCII);
        return new SecretKeySpec(material, "AES");
    }

    IvParameterSpec vector(int rounds) {
        byte[] start = new byte[] {8, 6, 7, 5, 3, 0, 9, 1};
        if (rounds < 0) {
            throw new IllegalArgumentException("rounds");
        }
        return new IvParameterSpec(start);
    }

    IvParameterSpec saltVector() {
        return new IvParameterSpec(salt);
    }

    String vault(boolean local) {
        return local ? "/sdcard/vault" : "192.0.2.17";
    }
}
