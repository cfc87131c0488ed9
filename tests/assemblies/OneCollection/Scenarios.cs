[assembly: CollectionBehavior(CollectionBehavior.CollectionPerAssembly)]

namespace OneCollection;

/// <summary>Fails if another class holds the file at the same time.</summary>
public abstract class Exclusive
{
    [Fact]
    public void HoldsTheFile()
    {
        string path = Path.Combine(Environment.GetEnvironmentVariable("WITNESS")!, "held");
        using var held = new FileStream(path, FileMode.CreateNew, FileAccess.Write, FileShare.None, 1, FileOptions.DeleteOnClose);
        Thread.Sleep(500);
    }
}

public class First : Exclusive;

public class Second : Exclusive;
