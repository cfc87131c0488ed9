namespace Ten;

public class Anvils
{
    [Fact] public void First() { }
    [Fact] public void Second() { }
}

public class Barrels
{
    [Fact] public void First() { }
    [Fact] public void Second() { }
}

public class Chests
{
    [Fact] public void First() { }
    [Fact] public void Second() { }
}

public class Doors
{
    [Fact] public void First() { }
    [Fact] public void Second() { }
}

public class Fences
{
    [Fact] public void First() { }
    [Fact] public void Second() { }
}

public class Gates
{
    [Fact] public void First() { }
    [Fact] public void Second() { }
}

public class Kilns
{
    [Fact] public void First() { }
    [Fact] public void Second() { }
}

public class Looms
{
    [Fact] public void First() { }
    [Fact] public void Second() { }
}

public class Querns
{
    [Fact] public void First() { }
    [Fact] public void Second() { }
}

public class Wells
{
    [Fact] public void First() { }
    [Fact] public void Second() { }
}
