// Stands for a game library that lives in the install and is not copied to a test's output.
namespace GameOnly;

public class ModSystem
{
    public int Answer => 42;
}
