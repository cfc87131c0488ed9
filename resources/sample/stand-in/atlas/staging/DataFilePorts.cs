using System;
using System.Collections.Generic;
using System.IO;
using System.Net;
using System.Net.Sockets;
using System.Text;
using System.Text.RegularExpressions;
using System.Text.Unicode;

namespace Atlas.Internal.Staging;

/// <summary>Gives each {{atlas:port:NAME}} in one boot's data files a free port.</summary>
internal sealed class DataFilePorts
{
    private readonly Dictionary<string, int> portByName = [];

    public byte[] Read(string dataFile)
    {
        byte[] bytes = File.ReadAllBytes(dataFile);
        if (bytes.AsSpan().IndexOf("{{atlas:"u8) < 0)
            return bytes;
        if (!Utf8.IsValid(bytes))
            throw new AtlasSetupException($"{dataFile} has a token, but is not UTF-8.");
        return Encoding.UTF8.GetBytes(Regex.Replace(Encoding.UTF8.GetString(bytes), "{{atlas:(port:(?<name>[-.0-9A-Z_a-z]+)}})?",
            token => token.Groups["name"] is { Success: true } name
                ? $"{PortOf(name.Value)}"
                : throw new AtlasSetupException($"{dataFile} has a token that is not a port's.")));
    }

    private int PortOf(string name)
    {
        while (!portByName.ContainsKey(name))
        {
            using var socket = new Socket(AddressFamily.InterNetwork, SocketType.Stream, ProtocolType.Tcp);
            socket.Bind(new IPEndPoint(IPAddress.Loopback, 0));
            int port = ((IPEndPoint)socket.LocalEndPoint!).Port;
            if (!portByName.ContainsValue(port))
                portByName[name] = port;
        }
        return portByName[name];
    }
}
