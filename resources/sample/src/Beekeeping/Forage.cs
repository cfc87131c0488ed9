namespace Beekeeping;

/// <summary>What bees bring home from one round of flights.</summary>
public static class Forage
{
    public static int NectarFrom(double distance) => distance switch
    {
        <= 4 => 3,
        <= 12 => 1,
        _ => 0,
    };

    /// <summary>A colony has the bees for its four nearest flowers.</summary>
    public static int NectarFromAll(IEnumerable<double> distances) => distances.Order().Take(4).Sum(NectarFrom);
}
