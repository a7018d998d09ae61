import java.sql.ResultSet;
import java.sql.SQLException;
class UncheckedRows {
    int firstOrZero(ResultSet rows) throws SQLException {
        int value;
        if (rows.first()) {
            value = rows.getInt(1);
        } else {
            value = 0;
        }
        return value;
    }
}
