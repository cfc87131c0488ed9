namespace Replay;

/// <summary>Waits a tenth of what one of StratumParity's classes takes with a boot of 7 s.</summary>
public abstract class Waiting(double seconds)
{
    [Fact] public void Waits() => Thread.Sleep(TimeSpan.FromSeconds((seconds + 7) / 10));
}

// The longest is last by name, as it is there.
public class A() : Waiting(4.9);
public class B() : Waiting(9.1);
public class C() : Waiting(7.6);
public class D() : Waiting(9.8);
public class E() : Waiting(0);
public class F() : Waiting(4.8);
public class G() : Waiting(7.6);
public class H() : Waiting(2.4);
public class I() : Waiting(1.6);
public class J() : Waiting(51.5);
