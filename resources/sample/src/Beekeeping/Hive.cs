namespace Beekeeping;

/// <summary>One colony's stores.</summary>
public sealed class Hive
{
    public const int NectarPerHoney = 6;

    public int Nectar { get; private set; }
    public int Honey { get; private set; }

    public void Gather(int nectar)
    {
        Nectar += nectar;
        Honey += Nectar / NectarPerHoney;
        Nectar %= NectarPerHoney;
    }

    /// <summary>Takes all but one honey, which the colony lives on.</summary>
    public int Harvest()
    {
        int taken = Math.Max(0, Honey - 1);
        Honey -= taken;
        return taken;
    }

    /// <summary>Gives the colony that leaves, with half of the honey.</summary>
    public Hive Split()
    {
        var swarm = new Hive { Honey = Honey / 2 };
        Honey -= swarm.Honey;
        return swarm;
    }
}
