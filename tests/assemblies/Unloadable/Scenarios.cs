namespace Unloadable;

public class Sound
{
    [Fact] public void Passes() { }
}

public class Derived : GameOnly.ModSystem
{
    [Fact] public void UsesTheGame() => Assert.Equal(42, Answer);
}

public class Attributed
{
    [Fact, GameAttributes.ServerSide] public void IsMarked() { }
}
