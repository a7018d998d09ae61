// CS0219, CS1717, CS1718
namespace Seeds;

public static class UnusedAndSelfAssigned
{
    public static int Settle(int balance, int fee)
    {
        int spare = 5;
        balance = balance;
        if (fee == fee)
        {
            balance -= fee;
        }
        return balance;
    }
}
