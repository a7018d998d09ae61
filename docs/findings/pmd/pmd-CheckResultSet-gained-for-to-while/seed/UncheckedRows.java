import java.sql.ResultSet;
import java.sql.SQLException;
class UncheckedRows {
    int sum(ResultSet rows, int most) throws SQLException {
        int total = 0;
        while (rows.next()) {
        }
        return total > most ? most : total;
    }
}
