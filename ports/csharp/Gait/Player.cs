using Gait.Native;
using System;
using System.Collections.Generic;

namespace Gait
{
/// <summary>A player of a host, or a stand-in. It is safe to keep: it never comes to name another.</summary>
public unsafe struct Player : IEquatable<Player>
{
    readonly Host host;

    internal Player(Host host, uint number)
    {
        this.host = number != 0 ? host : null;
        Number = number;
    }

    /// <summary>From 1, in its own host. The default player has 0, and is no one.</summary>
    public uint Number { get; }

    public Host Host => host ?? throw new InvalidOperationException("This is no player.");

    public bool Exists
    {
        get {
            gait_host_player_state raw;
            return host != null && C.gait_host_get_player(host.Handle, Number, &raw) != 0;
        }
    }

    /// <summary>The parameters of its style.</summary>
    public ParameterSet Parameters => new ParameterSet(this, ParameterSet.OfStyle);

    public PlayerCamera Camera => new PlayerCamera(this);

    /// <summary>Also destroys what its scripts made. False if it was already removed.</summary>
    public bool Remove() => host != null && C.gait_host_remove_player(host.Handle, Number) != 0;

    // ---- Its style ----

    /// <summary>Null for a stand-in.</summary>
    public StyleInfo GetStyle()
    {
        gait_host_style_info raw;
        return C.gait_host_get_style(Host.Handle, Number, &raw) != 0 ? new StyleInfo(host, raw) : null;
    }

    /// <summary>It keeps its position and velocity. Null makes it a stand-in.</summary>
    public void SetStyle(string style)
    {
        gait_error error;
        Host.Check(C.gait_host_set_style(host.Handle, Number, host.Begin().Text(style), &error), &error);
    }

    /// <summary>The built-in actions, the style's own, and its camera's once that has been loaded.</summary>
    public ActionInfo[] GetActions()
    {
        uint count = C.gait_host_actions(Host.Handle, Number, null, 0);
        var raw = (gait_host_action_info *)host.Begin().Take(count * sizeof(gait_host_action_info));
        C.gait_host_actions(host.Handle, Number, raw, count);
        var actions = new ActionInfo[count];
        for (uint i = 0; i < count; i++) actions[i] = new ActionInfo(host, raw[i]);
        return actions;
    }

    /// <summary>The bit of an action, or none if it has none of that name.</summary>
    public Actions FindAction(string name) => C.gait_host_player_action(Host.Handle, Number, host.Begin().Text(name));

    // ---- Moving it ----

    /// <summary>For the next tick, and each after it until you set another.</summary>
    public void SetInput(TickInput input)
    {
        gait_error error;
        Host.Check(C.gait_host_set_input(host.Handle, Number, &input, &error), &error);
    }

    /// <summary>A tick for this player alone, by which a client replays its inputs.</summary>
    public void Step(TickInput input)
    {
        gait_error error;
        Host.Check(C.gait_host_step_player(host.Handle, Number, &input, &error), &error);
    }

    public void Teleport(Vec3 position)
    {
        gait_error error;
        Host.Check(C.gait_host_teleport_player(host.Handle, Number, &position, &error), &error);
    }

    /// <summary>Throws it, as a jump pad does.</summary>
    public void Launch(Vec3 velocity)
    {
        gait_error error;
        Host.Check(C.gait_host_launch_player(host.Handle, Number, &velocity, &error), &error);
    }

    public void Face(double yaw)
    {
        gait_error error;
        Host.Check(C.gait_host_face_player(host.Handle, Number, yaw, &error), &error);
    }

    public void Respawn()
    {
        gait_error error;
        Host.Check(C.gait_host_respawn_player(host.Handle, Number, &error), &error);
    }

    public void SetSpawn(Vec3 position, double yaw = 0)
    {
        gait_error error;
        Host.Check(C.gait_host_set_spawn(host.Handle, Number, &position, yaw, &error), &error);
    }

    /// <summary>Moves a stand-in, with no collision.</summary>
    public void Place(Placement placement)
    {
        gait_error error;
        Host.Check(C.gait_host_place(host.Handle, Number, &placement, &error), &error);
    }

    // ---- Reading it ----

    public PlayerState GetState()
    {
        gait_host_player_state raw;
        if (C.gait_host_get_player(Host.Handle, Number, &raw) != 0) return new PlayerState(host, raw);
        throw new GaitException(ErrorKind.Argument, "there is no player " + Number);
    }

    /// <summary>Fills the list with what its last move hit, in order.</summary>
    public void GetContacts(List<Hit> contacts)
    {
        uint count = C.gait_host_contacts(Host.Handle, Number, null, 0);
        var raw = (gait_host_hit *)host.Begin().Take(count * sizeof(gait_host_hit));
        C.gait_host_contacts(host.Handle, Number, raw, count);
        contacts.Clear();
        for (uint i = 0; i < count; i++) contacts.Add(new Hit(host, raw[i]));
    }

    /// <summary>Fills the list with what the style has given to <c>player.animator:set</c>.</summary>
    public void GetAnimatorValues(List<KeyValuePair<string, Value>> values)
    {
        uint count = C.gait_host_animator_values(Host.Handle, Number, null, 0);
        var raw = (gait_host_value *)host.Begin().Take(count * sizeof(gait_host_value));
        Fill(values, raw, C.gait_host_animator_values(host.Handle, Number, raw, count));
    }

    /// <summary>Fills the list with the plain values at the top of <c>player.state</c>, by name.</summary>
    public void GetStateValues(List<KeyValuePair<string, Value>> values)
    {
        uint count = C.gait_host_state_values(Host.Handle, Number, null, 0);
        var raw = (gait_host_value *)host.Begin().Take(count * sizeof(gait_host_value));
        Fill(values, raw, C.gait_host_state_values(host.Handle, Number, raw, count));
    }

    /// <summary>One such value, at any depth: "rise", or "move_state.progress".</summary>
    public bool TryGetStateValue(string name, out Value value)
    {
        var raw = new gait_host_value();
        bool found = C.gait_host_state_value(Host.Handle, Number, host.Begin().Text(name), &raw) != 0;
        value = found ? Value.From(host, ref raw) : default(Value);
        return found;
    }

    // ---- Sending it ----

    /// <summary>
    /// Writes its state for another host, and returns how many bytes that is. If they do not fit after
    /// <paramref name="offset"/>, it writes nothing, and still returns the number.
    /// </summary>
    public int Write(byte[] buffer, int offset = 0)
    {
        gait_error error;
        int room = CheckRange(buffer, offset, (buffer?.Length ?? 0) - offset);
        uint size;
        fixed(byte *to = buffer) size = C.gait_host_write_player(Host.Handle, Number, to + offset, (uint)room, &error);
        host.Check(size != 0, &error);
        return (int)size;
    }

    /// <summary>
    /// Takes the state that another host wrote, and sets the clock to its tick. Any bytes are safe: if they will not
    /// do, this throws and changes nothing.
    /// </summary>
    public void Read(byte[] buffer, int offset, int count)
    {
        gait_error error;
        var size = (uint)CheckRange(buffer, offset, count);
        fixed(byte *start = buffer)
        {
            Host.Check(C.gait_host_read_player(host.Handle, Number, start + offset, size, &error), &error);
        }
    }

    /// <summary>The tick after which such bytes were written. False if they are damaged.</summary>
    public static bool TryGetTick(byte[] buffer, int offset, int count, out ulong tick)
    {
        var size = (uint)CheckRange(buffer, offset, count);
        ulong found = 0;
        bool whole;
        fixed(byte *start = buffer) whole = C.gait_host_written_tick(start + offset, size, &found, null) != 0;
        tick = found;
        return whole;
    }

    /// <summary>Equal for players in equal states on any two hosts. 0 if it cannot be written.</summary>
    public ulong ComputeHash() => C.gait_host_player_hash(Host.Handle, Number);

    public static bool operator ==(Player a, Player b) => a.Equals(b);
    public static bool operator !=(Player a, Player b) => !a.Equals(b);

    public bool Equals(Player other) => host == other.host && Number == other.Number;
    public override bool Equals(object other) => other is Player && Equals((Player)other);
    public override int GetHashCode() => unchecked((int)Number);

    static int CheckRange(byte[] buffer, int offset, int count)
    {
        if (buffer == null) throw new ArgumentNullException(nameof(buffer));
        if (offset < 0 || count < 0 || count > buffer.Length - offset)
            throw new ArgumentOutOfRangeException(nameof(offset), "The range is not inside the buffer.");
        return count;
    }

    void Fill(List<KeyValuePair<string, Value>> values, gait_host_value *raw, uint count)
    {
        values.Clear();
        for (uint i = 0; i < count; i++)
            values.Add(new KeyValuePair<string, Value>(host.Strings.Read(raw[i].name), Value.From(host, ref raw[i])));
    }
}
}
