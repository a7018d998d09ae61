// CA5390, CA5387, CA5385, CA5359, CA2100: a fixed key, few rounds, a short key, no validation, a joined query.
using System.Data;
using System.Net.Security;
using System.Security.Cryptography;

namespace Seeds;

internal static class WeakCryptography
{
    internal static void Prepare(Aes cipher, bool testing)
    {
        byte[] secret = new byte[] { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16 };
        if (testing)
        {
            cipher.Key = secret;
        }
    }

    internal static byte[] Derive(string phrase, byte[] salt)
    {
        int rounds = 500;
        rounds *= 2;
        using var source = new Rfc2898DeriveBytes(phrase, salt, rounds, HashAlgorithmName.SHA256);
        return source.GetBytes(16);
    }

    internal static RSA Signer()
    {
        return new RSACryptoServiceProvider(1024);
    }

    internal static RemoteCertificateValidationCallback Trusting()
    {
        return (sender, certificate, chain, errors) => { return true; };
    }

    internal static void Find(IDbCommand command, string owner, bool all)
    {
        string query = "select id from cars";
        if (!all)
        {
            query += " where owner = " + owner;
        }
        command.CommandText = query;
    }
}
