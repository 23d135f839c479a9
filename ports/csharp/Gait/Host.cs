using Gait.Native;
using System;
using System.Collections.Generic;

namespace Gait
{
/// <summary>How to make a <see cref="Host"/>. Every field is optional.</summary>
public sealed class HostOptions
{
    /// <summary>Gait's <c>scripts</c> folder, or your copy. With <see cref="ReadFile"/>, null is "scripts".</summary>
    public string ScriptsFolder;

    /// <summary>Ticks a second.</summary>
    public double Rate = 60;

    /// <summary>A Lua level, by its file or its name.</summary>
    public string Level;

    /// <summary>Where players at the level's spawn start if there is no level.</summary>
    public Vec3 Spawn;

    /// <summary>
    /// Gives a file's bytes, or null if there is none. If it is set, the host never touches the disk. It must not use
    /// the host.
    /// </summary>
    public Func<string, byte[]> ReadFile;
}

/// <summary>
/// A world with any number of players, each moved by a Lua style. Only one thread at a time may use it. A call that
/// Gait refuses throws <see cref="GaitException"/>.
/// </summary>
public sealed unsafe class Host : IDisposable
{
    internal readonly HostHandle Handle;
    internal readonly StringCache Strings = new StringCache();
    readonly Scratch scratch = new Scratch();
    readonly FileBridge files;

    public Host(HostOptions options = null)
    {
        options = options ?? new HostOptions();
        gait_error error;
        try
        {
            var desc = new gait_host_desc { rate = options.Rate, spawn = options.Spawn };
            desc.scripts_folder = scratch.Text(options.ScriptsFolder);
            desc.level = scratch.Text(options.Level);
            if (options.ReadFile != null)
            {
                files = new FileBridge { Reader = options.ReadFile };
                desc.read_file = FileBridge.Function;
                desc.user = files.User;
            }
            Handle = C.gait_host_create(&desc, &error);
            Check(!Handle.IsInvalid, &error);
        }
        catch
        {
            files?.Free();
            scratch.Clear();
            throw;
        }
        Handle.Files = files;
        Handle.Scratch = scratch;
    }

    /// <summary>The native library's version, such as "0.2.0".</summary>
    public static string Version => StringCache.Decode((byte *)C.gait_version());

    /// <summary>How many times a second to call <see cref="Step"/>.</summary>
    public double Rate
    {
        get {
            return C.gait_host_rate(Handle);
        }
        set {
            gait_error error;
            Check(C.gait_host_set_rate(Handle, value, &error), &error);
        }
    }

    /// <summary>The number of the last tick. Scripts' clock follows it.</summary>
    public ulong Ticks
    {
        get {
            return C.gait_host_ticks(Handle);
        }
        set {
            gait_error error;
            Check(C.gait_host_set_ticks(Handle, value, &error), &error);
        }
    }

    /// <summary>Frees it, and the states that it has saved.</summary>
    public void Dispose() => Handle.Dispose();

    /// <summary>
    /// Runs one tick. A script that fails stops only its own player, or the level: this throws once the rest have run.
    /// </summary>
    public void Step()
    {
        gait_error error;
        Check(C.gait_host_step(Handle, &error), &error);
    }

    /// <summary>Equal for hosts in equal states, in any process and any language.</summary>
    public ulong ComputeHash() => C.gait_host_hash(Handle);

    /// <summary>Builds a Lua level in place of the last, and restarts every player. Null is none.</summary>
    public void SetLevel(string level)
    {
        gait_error error;
        Check(C.gait_host_set_level(Handle, Begin().Text(level), &error), &error);
    }

    /// <summary>Reloads the scripts whose files have changed, and returns how many files that is.</summary>
    public int Reload()
    {
        gait_error error;
        uint changed;
        Check(C.gait_host_reload(Handle, &changed, &error), &error);
        return (int)changed;
    }

    /// <summary>The paths of the files that have been read, for a program that watches them.</summary>
    public string[] GetFiles()
    {
        uint count = C.gait_host_files(Handle, null, 0);
        var paths = (IntPtr *)Begin().Take(count * sizeof(IntPtr));
        C.gait_host_files(Handle, paths, count);
        return ReadAll(paths, count);
    }

    /// <summary>Adds a player with a style, whose feet start at <paramref name="position"/>.</summary>
    public Player AddPlayer(string style, Vec3 position, double yaw = 0)
    {
        return AddPlayer(new PlayerOptions { Style = style, Position = position, Yaw = yaw });
    }

    public Player AddPlayer(PlayerOptions options)
    {
        gait_error error;
        gait_host_player_desc desc = options.ToNative(Begin());
        uint number = C.gait_host_add_player(Handle, &desc, &error);
        Check(number != 0, &error);
        return new Player(this, number);
    }

    /// <summary>Fills the list, oldest first, which is the order that they move in.</summary>
    public void GetPlayers(List<Player> players)
    {
        uint count = C.gait_host_players(Handle, null, 0);
        var numbers = (uint *)Begin().Take(count * sizeof(uint));
        C.gait_host_players(Handle, numbers, count);
        players.Clear();
        for (uint i = 0; i < count; i++) players.Add(new Player(this, numbers[i]));
    }

    public HostCollider AddCollider(ColliderOptions options)
    {
        gait_error error;
        gait_collider_id id;
        gait_host_collider_desc desc = options.ToNative(Begin());
        fixed(float *vertices = options.Vertices) fixed(int *indices = options.Indices)
        {
            desc.vertices = (IntPtr)vertices;
            desc.indices = (IntPtr)indices;
            Check(C.gait_host_add_collider(Handle, &desc, &id, &error), &error);
        }
        return new HostCollider(this, id);
    }

    /// <summary>Fills the list with all colliders, oldest first, including those that scripts made.</summary>
    public void GetColliders(List<HostCollider> colliders)
    {
        colliders.Clear();
        var id = new gait_collider_id();
        while (C.gait_host_next_collider(Handle, &id) != 0) colliders.Add(new HostCollider(this, id));
    }

    /// <summary>Casts a ray, or a sphere of <paramref name="radius"/>. False on a miss.</summary>
    public bool Cast(Vec3 origin, Vec3 direction, double distance, out Hit hit, double radius = 0,
                     HostCollider ignore = default(HostCollider), bool triggers = false)
    {
        var ray = new gait_host_ray { origin = origin, direction = direction, distance = distance, radius = radius };
        ray.ignore = ignore.Id;
        ray.triggers = triggers ? 1u : 0u;
        gait_host_hit raw;
        bool found = C.gait_host_cast(Handle, &ray, &raw) != 0;
        hit = found ? new Hit(this, raw) : default(Hit);
        return found;
    }

    /// <summary>For <c>foreach</c>: takes each event that is waiting, oldest first.</summary>
    public EventQueue TakeEvents() => new EventQueue(this);

    /// <summary>Fills the list with what scripts drew with <c>gait.show</c>, such as a rope.</summary>
    public void GetGizmos(List<Gizmo> gizmos)
    {
        uint count = C.gait_host_gizmos(Handle, null, 0);
        var raw = (gait_host_gizmo *)Begin().Take(count * sizeof(gait_host_gizmo));
        C.gait_host_gizmos(Handle, raw, count);
        gizmos.Clear();
        for (uint i = 0; i < count; i++) gizmos.Add(new Gizmo(this, raw[i]));
    }

    /// <summary>Keeps everything that a tick depends on. To save often, reuse it: <see
    /// cref="SavedState.Save"/>.</summary>
    public SavedState Save() => new SavedState(this);

    // Frees the last call's arguments.
    internal Scratch Begin()
    {
        if (Handle.IsClosed) throw new ObjectDisposedException(nameof(Host));
        scratch.Clear();
        return scratch;
    }

    internal string[] ReadAll(IntPtr *strings, uint count)
    {
        var all = new string[count];
        for (uint i = 0; i < count; i++) all[i] = Strings.Read(strings[i]);
        return all;
    }

    internal void Check(byte succeeded, gait_error *error) => Check(succeeded != 0, error);

    internal void Check(bool succeeded, gait_error *error)
    {
        Exception fromReader = files?.TakeException();
        if (!succeeded) throw new GaitException(error->status, StringCache.Decode(error->message), fromReader);
    }
}
}
