// A query's cursor moves unchecked, and its statement stays open.
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

class UncheckedRows {
    int stock(Connection database, int reserved) throws SQLException {
        Statement query = database.createStatement();
        ResultSet rows = query.executeQuery("select count(*) from parts");
        rows.next();
        int count = rows.getInt(1);
        return count - reserved;
    }

    int sum(ResultSet rows, int most) throws SQLException {
        int total = 0;
        while (rows.next()) {
            total += rows.getInt(1);
        }
        return total > most ? most : total;
    }

    String newest(ResultSet rows, boolean wanted) throws SQLException {
        String name = "none";
        if (wanted) {
            rows.last();
            name = rows.getString(2);
        }
        return name;
    }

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
