// As GameOnly, but needed only by an attribute.
namespace GameAttributes;

[AttributeUsage(AttributeTargets.Method)]
public sealed class ServerSideAttribute : Attribute;
