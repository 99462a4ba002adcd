#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <string>

// What the scripts in this folder give the C++ beside them. Text is UTF-8, and pixels are 0xAARRGGBB.

extern "C" {

// drawing.js. A texture is known by its number.
int web_width();
int web_height();
int web_make_texture(int width, int height, bool isOpaque);
void web_drop_texture(int texture);
void web_put_pixels(int texture, const std::uint32_t* pixels, int x, int y, int width, int height);
void web_fill(int x, int y, int width, int height, std::uint32_t colour);
void web_copy(int texture, int fromX, int fromY, int width, int height, int x, int y);
void web_keep_frame(int texture);
void web_cover(int texture, double opacity);
/// A negative width lifts the clip.
void web_clip(int x, int y, int width, int height);
int web_text_width(const char* text, const char* face, int size);
/// These two draw on the sketch, and say how wide it is then.
int web_sketch_text(const char* text, const char* face, int size, int height, std::uint32_t colour);
int web_sketch_svg(const char* svg);
int web_sketch_height();
void web_read_sketch(std::uint32_t* pixels);
char* web_png(const std::uint32_t* pixels, int width, int height, std::size_t* size);

// page.js
void web_run(void* host, std::size_t largestFile);
void web_set_title(const char* title);
float web_density();
bool web_is_touched();
/// Whether a media query holds. The game is told when that changes.
bool web_prefers(const char* query);
bool web_is_full_screen();
void web_set_full_screen(bool on);
void web_set_text_field(bool isOn, int x, int y, int width, int height);
void web_ask_before_leaving(bool asks);
void web_pick_file();
void web_take_folders(bool takes);
void web_download(const char* name, const char* bytes, std::size_t size);
bool web_can_install();
void web_install();
bool web_is_refused_lasting_storage();
/// As `navigator.standalone`, which only Apple's phones and tablets have; -1 without it.
int web_standalone();

char* web_caseless(const char* text);

// zip.js
/// Lists a zip's entries, and unpacks those at some places. Returns how many it has, or -1.
int web_unzip(const char* bytes, std::size_t size, const std::uint32_t* places, std::size_t count);
char* web_entry_name(std::size_t place);
double web_entry_size(std::size_t place);
char* web_take_entry(std::size_t place, std::size_t* size);
void web_add_to_zip(const char* name, const char* bytes, std::size_t size);
char* web_take_zip(std::size_t* size);

// input.js
/// What the key with this `KeyboardEvent.code` is known to type; 0 if that is not known.
char32_t web_typed_by(const char* code);
void web_pass_key_on();

// mirror.js
/// `purport` is its number in `Purport`. The nodes take effect together, at `web_show_mirror`.
void web_mirror(const char* id, int purport, const char* label, const char* value, const char* help, int x,
                int y, int width, int height, bool isOn, bool isEnabled, bool hasFocus);
void web_show_mirror();
void web_speak(const char* text);

// clipboard.js
char* web_clipboard();
/// Hands `sequel` to `clew_copied` once the browser has decided.
void web_set_clipboard(const char* text, void* sequel);
void web_ask_for_clipboard();

// history.js
char* web_address();
/// A line for each screen.
void web_show_trail(const char* lines);

// sound.js
bool web_is_playing();
void web_play(const float* samples, std::size_t count, int samplesPerSecond);

// storage.js
void web_restore(const char* folder);
/// Returns 0 or an `errno`.
int web_store(const char* path, const char* bytes, std::size_t size);
void web_unstore(const char* path);
/// Takes no more room than the longer name needs. Returns 0 or an `errno`.
int web_rename(const char* from, const char* to);
/// Returns the lock's number, or -1 if it is taken.
int web_lock(const char* path);
void web_unlock(int lock);
}

namespace clew {

/// Takes over memory that a script has allocated.
inline std::string taken(char* bytes, std::size_t size = std::string::npos) {
    const std::unique_ptr<char, decltype(&std::free)> owner(bytes, std::free);
    return size == std::string::npos ? std::string(bytes) : std::string(bytes, size);
}

}  // namespace clew
