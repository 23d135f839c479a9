extends Node
## Plays a player's sounds: Gait's built-in ones, the style's files, or the game's own.

const VOICES := 8

## Within this distance a sound is at its full volume, in metres.
const NEARBY := 6.0

static var _built_in: Dictionary[String, AudioStream] = {}

var _voices: Array[AudioStreamPlayer3D] = [] # the one that started longest ago is first
var _missing: Dictionary[String, bool] = {}


## Null, with one warning, if there is no such sound.
func find(sound: String, host: GaitHost) -> AudioStream:
	var stream := _load(sound) if "." in sound else _synthesize(sound, host)
	if not stream and not _missing.has(sound):
		_missing[sound] = true
		push_warning("Gait has no sound `%s`. Give it one in the player's Sounds." % sound)
	return stream


## With no position, it is heard everywhere.
func play(stream: AudioStream, bus: StringName, at: Variant, volume: float, pitch: float) -> void:
	var voice := _take_voice()
	var is_placed := at is Vector3
	voice.stream = stream
	voice.bus = bus
	voice.volume_db = linear_to_db(clampf(volume, 0.0001, 100))
	voice.pitch_scale = clampf(pitch, 0.5, 2)
	voice.position = at if is_placed else Vector3.ZERO
	voice.panning_strength = 1.0 if is_placed else 0.0
	voice.attenuation_model = AudioStreamPlayer3D.ATTENUATION_DISABLED
	if is_placed:
		voice.attenuation_model = AudioStreamPlayer3D.ATTENUATION_INVERSE_DISTANCE
	voice.play()


func _take_voice() -> AudioStreamPlayer3D:
	var voice: AudioStreamPlayer3D
	if _voices.size() == VOICES or (not _voices.is_empty() and not _voices[0].playing):
		voice = _voices.pop_front()
	else:
		voice = AudioStreamPlayer3D.new()
		voice.unit_size = NEARBY
		voice.max_db = 0
		voice.attenuation_filter_db = 0
		add_child(voice)
	_voices.append(voice)
	return voice


func _load(path: String) -> AudioStream:
	return load(path) as AudioStream if ResourceLoader.exists(path) else null


func _synthesize(sound: String, host: GaitHost) -> AudioStream:
	if not _built_in.has(sound):
		var made := host.get_sound(sound)
		if made.is_empty():
			return null
		var stream := AudioStreamWAV.new()
		stream.format = AudioStreamWAV.FORMAT_16_BITS
		stream.mix_rate = made.rate
		stream.data = made.samples
		_built_in[sound] = stream
	return _built_in[sound]
