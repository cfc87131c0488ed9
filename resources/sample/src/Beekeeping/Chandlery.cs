namespace Beekeeping;

public static class Chandlery
{
    /// <summary>The combs around two honey make one candle.</summary>
    public static int CandlesFrom(int honey) => honey / 2;
}
