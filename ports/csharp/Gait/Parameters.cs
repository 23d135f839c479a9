using Gait.Native;
using System;
using System.Collections.Generic;
using System.Text;

namespace Gait
{
/// <summary>A parameter as its script declares it, with the value that it had when you asked.</summary>
public sealed unsafe class Parameter
{
    internal Parameter(Host host, gait_host_param_info *raw)
    {
        Name = host.Strings.Read(raw->name);
        Group = host.Strings.Read(raw->group);
        Unit = host.Strings.Read(raw->unit);
        Tip = host.Strings.Read(raw->tip);
        Min = raw->min;
        Max = raw->max;
        Step = raw->step;
        Choices = host.ReadAll((IntPtr *)&raw->choices, raw->choice_count);
        Value = ValueOf(host, &raw->value);
        FileValue = ValueOf(host, &raw->file_value);
    }

    public string Name { get; }
    public string Group { get; }
    public string Unit { get; }
    public string Tip { get; }

    /// <summary>Of a number, or a curve's Y. It is infinite where the script gives none.</summary>
    public double Min { get; }

    public double Max { get; }

    /// <summary>0 where the script gives none.</summary>
    public double Step { get; }

    /// <summary>If there are any, a text must be one of them.</summary>
    public IReadOnlyList<string> Choices { get; }

    public Value Value { get; }

    /// <summary>As written in the script.</summary>
    public Value FileValue { get; }

    internal static Value ValueOf(Host host, gait_host_param_value *raw)
    {
        if (raw->type != ValueKind.Curve)
            return new Value(raw->type, raw->number, host.Strings.Read((IntPtr)raw->text));
        var keys = new CurveKey[raw->key_count];
        for (int i = 0; i < keys.Length; i++) keys[i] = new CurveKey(raw->keys[2 * i], raw->keys[2 * i + 1]);
        return keys;
    }
}

/// <summary>The parameters of one player's style or camera.</summary>
public unsafe struct ParameterSet
{
    internal const uint OfStyle = 0, OfCamera = 1;

    readonly Host host;
    readonly uint player, script;

    internal ParameterSet(Player player, uint script)
    {
        host = player.Host;
        this.player = player.Number;
        this.script = script;
    }

    /// <summary>Lists the parameters, in the order that the script declares them.</summary>
    public Parameter[] GetAll()
    {
        var all = new List<Parameter>((int)C.gait_host_param_count(host.Handle, player, script));
        gait_host_param_info raw;
        for (uint i = 0; C.gait_host_param_at(host.Handle, player, script, i, &raw) != 0; i++)
            all.Add(new Parameter(host, &raw));
        return all.ToArray();
    }

    public Value Get(string name)
    {
        gait_error error;
        gait_host_param_info raw;
        host.Check(C.gait_host_find_param(host.Handle, player, script, host.Begin().Text(name), &raw, &error), &error);
        return Parameter.ValueOf(host, &raw.value);
    }

    /// <summary>Does what a slider does. A value of the wrong kind, or out of range, is refused.</summary>
    public void Set(string name, Value value)
    {
        var raw = new gait_host_param_value { type = value.Kind, number = value.Number };
        string text = value.Text ?? "";
        int keys = value.Keys?.Length ?? 0, room = gait_host_param_value.TextSize - 1;
        if (Encoding.UTF8.GetByteCount(text) > room || keys > gait_host_param_value.MaxKeys)
            throw new ArgumentException("The text or the curve is too long for a parameter.", nameof(value));
        fixed(char *letters = text) Encoding.UTF8.GetBytes(letters, text.Length, raw.text, room);
        for (; raw.key_count < keys; raw.key_count++)
        {
            raw.keys[2 * raw.key_count] = value.Keys[raw.key_count].X;
            raw.keys[2 * raw.key_count + 1] = value.Keys[raw.key_count].Y;
        }
        Tune(name, &raw);
    }

    /// <summary>The same, from what a person might type: "6.5", "true", "{{0, 1}, {1, 5}}".</summary>
    public void SetFromText(string name, string value)
    {
        gait_error error;
        Scratch scratch = host.Begin();
        IntPtr nameText = scratch.Text(name), valueText = scratch.Text(value);
        host.Check(C.gait_host_tune_text(host.Handle, player, script, nameText, valueText, &error), &error);
    }

    /// <summary>Puts back the script's value.</summary>
    public void Reset(string name) => Tune(name, null);

    public string[] GetPresets()
    {
        uint count = C.gait_host_presets(host.Handle, player, script, null, 0);
        var names = (IntPtr *)host.Begin().Take(count * sizeof(IntPtr));
        return host.ReadAll(names, Math.Min(count, C.gait_host_presets(host.Handle, player, script, names, count)));
    }

    /// <summary>Sets what the preset names, and puts back the rest. Null puts them all back.</summary>
    public void ApplyPreset(string name)
    {
        gait_error error;
        host.Check(C.gait_host_apply_preset(host.Handle, player, script, host.Begin().Text(name), &error), &error);
    }

    void Tune(string name, gait_host_param_value *value)
    {
        gait_error error;
        host.Check(C.gait_host_tune(host.Handle, player, script, host.Begin().Text(name), value, &error), &error);
    }
}
}
