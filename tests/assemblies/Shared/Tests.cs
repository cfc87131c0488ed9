namespace Shared
{
    /// <summary>Notes each of its instances in the folder that WITNESS names.</summary>
    public sealed class Database : IDisposable
    {
        public static readonly string Witness = Environment.GetEnvironmentVariable("WITNESS")!;

        public Database() => File.WriteAllText(Path.Combine(Witness, Guid.NewGuid() + ".fixture"), "");

        public void Dispose()
        {
            if (Environment.GetEnvironmentVariable("BROKEN") == "fixture")
                throw new InvalidOperationException("the database would not close");
        }
    }

    [CollectionDefinition("database")]
    public class Databases : ICollectionFixture<Database>;

    [Collection("database")]
    public class Reads(Database database)
    {
        [Fact] public void HasTheFixture() => Assert.NotNull(database);
    }

    [Collection("database")]
    public class Writes(Database database)
    {
        [Fact] public void HasTheFixture() => Assert.NotNull(database);
    }

    /// <summary>Passes only if its twin runs at the same time, in the same process.</summary>
    public abstract class Twin
    {
        private static int present;

        [Fact]
        public void Meets()
        {
            Interlocked.Increment(ref present);
            int patience = int.Parse(Environment.GetEnvironmentVariable("PATIENCE_MS") ?? "60000");
            Assert.True(SpinWait.SpinUntil(() => present == 2, patience));
        }
    }

    public class TwinOne : Twin;

    public class TwinTwo : Twin;

    public class Fails
    {
        [Fact] public void WithCommands() => Throw("50% done\n::warning::forged");

        [Theory, InlineData(1), InlineData(2), InlineData(3)] public void Alike(int row) => Throw(row > 0 ? "no boot" : "");

        private static void Throw(string message) => throw new InvalidOperationException(message);
    }

    public class Crashes
    {
        [Fact] public void AtOnce() => Environment.FailFast("the engine gave up");
    }
}

// The assembly Chosen has a class of this very name, which passes.
namespace Chosen
{
    public class StepB
    {
        [Fact] public void Works() => Assert.Fail("the namesake fails");
    }
}
