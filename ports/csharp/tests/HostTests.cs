using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;

namespace Gait.Tests
{
// Each part of the binding, as a game would use it.
static class HostTests
{
    static List<HostEvent> Events(Host host)
    {
        var all = new List<HostEvent>();
        foreach (HostEvent happened in host.TakeEvents()) all.Add(happened);
        return all;
    }

    static Host WithFiles(Dictionary<string, string> files)
    {
        Func<string, byte[]> reader = path => files.ContainsKey(path) ? Encoding.UTF8.GetBytes(files[path]) : null;
        return Worlds.WithFloor(new HostOptions { ReadFile = reader });
    }

    // Writes one of the manual's C# blocks, from 0, to a file.
    static string FromManual(int block, string name)
    {
        string[] parts =
            File.ReadAllText("docs/engine/csharp.md").Split(new[] { "```csharp" }, StringSplitOptions.None);
        string source = Path.Combine(Program.Folder, name), code = parts[block + 1];
        File.WriteAllText(source, code.Substring(0, code.IndexOf("```", StringComparison.Ordinal)));
        return source;
    }

    public static void TheManualsFirstProgramRuns()
    {
        string source = FromManual(0, "Walk.cs"), built = Path.ChangeExtension(source, "exe");
        Expect.Runs("mcs", $"-unsafe -out:\"{built}\" \"{source}\" -recurse:ports/csharp/Gait/*.cs");
        Expect.That(Expect.Runs("mono", $"\"{built}\" scripts").EndsWith("4 m along\n"));
    }

    public static void TheManualsComponentCompiles()
    {
        string source = FromManual(1, "GaitCharacter.cs"), binding = Path.Combine(Program.Folder, "Gait.dll");
        Expect.Runs("mcs", $"-target:library -r:\"{binding}\" \"{source}\" ports/csharp/tests/unity/UnityEngine.cs");
    }

    public static void APlayerWalksAndIsToldOfWhatItMeets()
    {
        using (Host host = Worlds.WithFloor())
        {
            var gate = new ColliderOptions { Shape = ColliderShape.Sphere, Radius = 1, Trigger = true, Name = "gate" };
            gate.Position = new Vec3(0, 1, -3);
            HostCollider trigger = host.AddCollider(gate);
            Player hero = host.AddPlayer(new PlayerOptions { Style = "classic", User = 5 });
            hero.SetInput(Worlds.Forward);
            Worlds.Run(host, 60);

            PlayerState state = hero.GetState();
            Expect.Near(state.Position.Z, -6);
            Expect.That(state.IsGrounded && state.Ground.User == 7 && state.User == 5 && host.Ticks == 60);
            List<HostEvent> events = Events(host);
            HostEvent entered = events.Single(happened => happened.Kind == EventKind.TriggerEnter);
            Expect.That(entered.Player == hero && entered.Other.Collider == trigger && entered.Text == "gate");
            Expect.Equal(events.First(happened => happened.Kind == EventKind.TouchEnter).Text, "sól");
            var contacts = new List<Hit>();
            hero.GetContacts(contacts);
            Expect.That(contacts.Single().IsBelow);
            Value stride;
            Expect.That(hero.TryGetStateValue("stride", out stride) && stride.Vector == new Vec3(0, 0, -6));

            hero.SetSpawn(new Vec3(5, 0, 5), 90);
            hero.Respawn();
            Expect.That(hero.GetState().Position.X == 5 && hero.GetState().Yaw == 90);
            hero.Face(10);
            hero.Teleport(new Vec3(1, 2, 3));
            Expect.That(hero.GetState().Position == new Vec3(1, 2, 3) && hero.GetState().Yaw == 10);
            Expect.That(hero.Remove() && !hero.Exists && !hero.Remove() && !default(Player).Exists);
            Expect.Throws<GaitException>(() => hero.GetState(), "there is no player");
        }
    }

    public static void CollidersAreAddedReadMovedAndRemoved()
    {
        using (Host host = Worlds.WithFloor())
        {
            var roof =
                new ColliderOptions { Shape = ColliderShape.Mesh, Motion = ColliderMotion.Platform, Layer = "roofs" };
            roof.Vertices = new float[] { -1, 0, -1, -1, 0, 1, 1, 0, 1, 1, 0, -1 };
            roof.Indices = new[] { 0, 1, 2, 0, 2, 3 };
            HostCollider mesh = host.AddCollider(roof);
            mesh.Teleport(new Vec3(0, 2, 0));
            mesh.Move(new Vec3(0, 3, 0));
            host.Step();
            Hit hit;
            ColliderInfo info;
            Expect.That(host.Cast(new Vec3(0, 9, 0), new Vec3(0, -1, 0), 20, out hit) && hit.Object.Collider == mesh);
            Expect.Near(hit.Distance, 6);
            Expect.That(mesh.TryGetInfo(out info) && info.Layer == "roofs" && info.Motion == ColliderMotion.Platform);
            Expect.Equal(mesh.GetTriangles().Length, 18);
            Expect.That(mesh.Remove() && !mesh.Exists);
            var all = new List<HostCollider>();
            host.GetColliders(all);
            Expect.Equal(all.Count, 1);

            roof.Indices = new[] { 0, 1, -1 };
            Expect.Throws<GaitException>(() => host.AddCollider(roof));
            roof.Indices = new[] { 0, 1 };
            Expect.Throws<ArgumentException>(() => host.AddCollider(roof), "sets of three");
        }
    }

    public static void ParametersAreListedSetAndPreset()
    {
        using (Host host = Worlds.WithFloor())
        {
            var tuned = new Dictionary<string, string> { ["jump_height"] = "2" };
            Player hero = host.AddPlayer(new PlayerOptions { Style = "classic", Parameters = tuned });
            Parameter first = hero.Parameters.GetAll()[0];
            Expect.Equal($"{first.Name} {first.Group} {first.Unit} {first.Max}", "walk_speed Walking m/s 30");
            Expect.Equal(hero.Parameters.GetAll().Single(one => one.Name == "jump_formula").Choices[1], "speed");
            Expect.Equal(hero.Parameters.Get("jump_height").Number, 2);
            hero.Parameters.Reset("jump_height");
            hero.Parameters.Set("jump_formula", "speed");
            hero.Parameters.SetFromText("snap", "false");
            Expect.Equal(hero.Parameters.Get("jump_height").Number, 1.5);
            Expect.That(hero.Parameters.Get("jump_formula").Text == "speed" && !hero.Parameters.Get("snap").Boolean);
            Expect.Throws<GaitException>(() => hero.Parameters.Set("walk_sped", 1), "did you mean `walk_speed`");
            Expect.Throws<GaitException>(() => hero.Parameters.Set("walk_speed", true));

            hero.SetStyle("adventurer");
            Expect.Equal(hero.GetStyle().Name, "Adventurer");
            Expect.That(hero.Parameters.GetPresets().Contains("floaty"));
            hero.Parameters.ApplyPreset("floaty");
            Expect.Equal(hero.Parameters.Get("gravity").Number, 16);
            Expect.Equal(hero.GetActions().Single(action => action.Name == "roll").Bit, hero.FindAction("roll"));
        }
    }

    public static void FilesComeThroughACallbackAndReload()
    {
        const string Style = "local params = gait.params { { 'pace', curve = { { 0, 1 } } } }\n" +
                             "return { params = params, tick = function(player)\n" +
                             "  local _ = player:move(vec3(params.pace(0) * STEP, -0.1, 0))\n" +
                             "  player.animator:set('word', player.ground.data.word)\n" +
                             "  gait.show.line(vec3.zero, vec3.up)\n" + "end }";
        var files = new Dictionary<string, string> { ["pak/héro.lua"] = Style.Replace("STEP", "1") };
        using (Host host = WithFiles(files))
        {
            var colliders = new List<HostCollider>();
            host.GetColliders(colliders);
            colliders[0].SetData(new Dictionary<string, Value> { ["word"] = "çà" });
            Player hero = host.AddPlayer("pak/héro.lua", new Vec3());
            hero.Parameters.Set("pace", new[] { new CurveKey(0, 2), new CurveKey(1, 3) });
            Expect.Equal(hero.Parameters.Get("pace").Keys[1].Y, 3);
            files["pak/héro.lua"] = Style.Replace("STEP", "4");
            Expect.Equal(host.Reload(), 1);
            host.Step();
            Expect.Near(hero.GetState().Position.X, 8);
            Expect.Equal(host.GetFiles().Single(), "pak/héro.lua");
            var values = new List<KeyValuePair<string, Value>>();
            hero.GetAnimatorValues(values);
            Expect.Equal(values.Single().Value.Text, "çà");
            var gizmos = new List<Gizmo>();
            host.GetGizmos(gizmos);
            Expect.That(gizmos.Single().Kind == GizmoKind.Line && gizmos[0].B.Y == 1);

            files["pak/héro.lua"] = Style.Replace("STEP", "nil");
            host.Reload();
            Expect.Equal(Expect.Throws<GaitException>(host.Step, "héro.lua:3:").Kind, ErrorKind.Script);
            Expect.That(hero.GetState().HasFailed);
        }
    }

    public static void AReadersExceptionComesOutOfTheCallThatNeededTheFile()
    {
        var options = new HostOptions { ReadFile = path =>
                                        { throw new IOException("no disc"); } };
        using (var host = new Host(options)) Expect.Equal(
            Expect.Throws<GaitException>(() => host.AddPlayer("classic", new Vec3())).InnerException.Message,
            "no disc");
        options.Level = "flat";
        Expect.Equal(Expect.Throws<GaitException>(() => new Host(options)).InnerException.Message, "no disc");
        Expect.Throws<GaitException>(() => new Host(new HostOptions { Rate = -1 }), "tick rate");
    }

    public static void AClientTakesItsServersPlayer()
    {
        using (Host server = Worlds.WithFloor(), client = Worlds.WithFloor())
        {
            Player real = server.AddPlayer("adventurer", new Vec3()),
                   predicted = client.AddPlayer("adventurer", new Vec3());
            Player standIn = client.AddPlayer(null, new Vec3());
            standIn.Place(server.AddPlayer("quake", new Vec3(9, 0, 9)).GetState().ToPlacement());
            Expect.That(standIn.GetState().IsStandIn && standIn.GetState().IsBox && standIn.GetStyle() == null);
            real.Launch(new Vec3(3, 8, 0));
            Worlds.Run(server, 10);
            var packet = new byte[1024];
            int size = real.Write(packet, 16);
            Expect.Equal(real.Write(new byte[4]), size);
            ulong tick;
            Expect.That(Player.TryGetTick(packet, 16, size, out tick) && tick == 10);

            predicted.Read(packet, 16, size);
            real.SetInput(Worlds.Forward);
            for (int i = 0; i < 60; i++) predicted.Step(Worlds.Forward);
            Worlds.Run(server, 60);
            Expect.That(predicted.ComputeHash() == real.ComputeHash() && real.GetState().Position.X > 1);

            Expect.That(!Player.TryGetTick(packet, 16, size - 1, out tick));
            Expect.Throws<GaitException>(() => predicted.Read(packet, 16, size - 1), "damaged");
            Expect.Throws<ArgumentOutOfRangeException>(() => predicted.Read(packet, 16, packet.Length));
        }
    }

    // In a left-handed engine, yaws change sign, and a mirrored view looks along the mirrored way.
    public static void TheCameraRunsAndMirrors()
    {
        using (Host host = Worlds.WithFloor())
        {
            Player hero = host.AddPlayer("classic", new Vec3());
            hero.Camera.Turn(30, 0);
            View view = hero.Camera.Run(new Frame { Blend = 1 });
            hero.Step(new TickInput { MoveY = 1, Yaw = view.Yaw });
            Vec3 went = hero.GetState().Velocity.Mirrored * (1 / 6.0);
            Quat turn = view.Rotation.Mirrored;
            Expect.Near(went.X, Math.Sin(-view.Yaw * Math.PI / 180));
            Expect.Near(went.X, 2 * (turn.X * turn.Z + turn.W * turn.Y));
            Expect.Near(went.Z, 1 - 2 * (turn.X * turn.X + turn.Y * turn.Y));
            Expect.That(!view.ShowsPlayer && went.X < -0.4);

            hero.Camera.Choose("orbit");
            hero.Camera.Parameters.Set("distance", 7);
            Expect.That(hero.Camera.Run(new Frame { Blend = 1 }).ShowsPlayer);
        }
    }
}
}
