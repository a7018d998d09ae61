// CA2242
namespace Seeds;

public static class ComparesWithNaN
{
    public static double OrZero(double reading, double scale)
    {
        double result = reading * scale;
        if (reading == double.NaN)
        {
            result = 0;
        }
        return result;
    }
}
