#include "input/text/emitter.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <ostream>

#include "input/text/plain.hpp"

namespace podfit::input {
namespace {

constexpr std::size_t kFlushBytes = std::size_t{64} << 10;

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

// Whether every version of YAML reads it as the same string without quotes, in flow style too.
bool is_safe_plain(std::string_view text) {
  const auto is_safe = [](char c) {
    return is_letter(c) || (c >= '0' && c <= '9') || c == '-' || c == '.' || c == '/' || c == '_';
  };
  return !text.empty() && is_letter(text.front()) && std::ranges::all_of(text, is_safe) && !is_plain_null(text) &&
         !plain_boolean(text);
}

bool is_ordinary_ascii(char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; }

struct Character {
  char32_t code = 0;
  std::size_t size = 0;  // in bytes; 0 if the text does not start with UTF-8
};

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return {lead, 1};
  const std::size_t size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < size) return {};
  char32_t code = lead & (0x7FU >> size);
  for (const char byte : text.substr(1, size - 1)) {
    if ((byte & 0xC0) != 0x80) return {};
    code = code << 6 | (byte & 0x3FU);
  }
  return {code, size};
}

// Control characters, and what YAML takes for a line break or forbids.
bool needs_escape(char32_t code) {
  return code < 0xA0 || code == 0x2028 || code == 0x2029 || code == 0xFEFF || code == 0xFFFE || code == 0xFFFF;
}

// In double quotes, with only the escapes that JSON and YAML share.
void append_quoted(std::string& out, std::string_view text) {
  out += '"';
  while (true) {
    const std::size_t ordinary = std::ranges::find_if_not(text, is_ordinary_ascii) - text.begin();
    out += text.substr(0, ordinary);
    text.remove_prefix(ordinary);
    if (text.empty()) break;
    const auto [code, size] = first_character(text);
    if (size == 0) {
      out += "\\ufffd";  // a file's name can be any bytes
    } else if (code == '"' || code == '\\' || code == '\n') {
      out += {'\\', code == '\n' ? 'n' : text.front()};
    } else if (needs_escape(code)) {
      out += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(code));
    } else {
      out += text.substr(0, size);
    }
    text.remove_prefix(std::max(size, std::size_t{1}));
  }
  out += '"';
}

}  // namespace

void Emitter::write_text(std::string_view text) {
  if (syntax_ == Syntax::Yaml && is_safe_plain(text)) {
    buffer_ += text;
  } else {
    append_quoted(buffer_, text);
  }
}

void Emitter::new_line(std::size_t depth) {
  buffer_ += '\n';
  buffer_.append(2 * depth, ' ');
}

// What comes before a key, or before an item of a list.
void Emitter::start_entry() {
  Level& level = levels_.back();
  const bool first = level.empty;
  level.empty = false;
  if (level.is_inline) {
    if (!first) buffer_ += ", ";
  } else if (syntax_ == Syntax::Json) {
    if (!first) buffer_ += ',';
    new_line(levels_.size());
  } else {
    const bool after_key = levels_.size() > 1 && levels_[levels_.size() - 2].is_map;
    if (!first || after_key) new_line(levels_.size() - 1);
    if (!level.is_map) buffer_ += "- ";
  }
}

void Emitter::start_value(bool on_this_line) {
  if (levels_.empty()) {
    if (syntax_ == Syntax::Yaml && wrote_document_) buffer_ += "---\n";
  } else if (!levels_.back().is_map) {
    start_entry();
  } else if (on_this_line) {
    buffer_ += ' ';
  }
}

Emitter& Emitter::finish_value() {
  if (levels_.empty()) {
    buffer_ += '\n';
    wrote_document_ = true;
  }
  if (levels_.empty() || buffer_.size() >= kFlushBytes) {
    out_ << buffer_;
    buffer_.clear();
  }
  return *this;
}

Emitter& Emitter::begin(bool is_map, Layout layout) {
  const bool is_inline = layout == Layout::Inline || (!levels_.empty() && levels_.back().is_inline);
  const bool bracketed = is_inline || syntax_ == Syntax::Json;
  start_value(bracketed);
  if (bracketed) buffer_ += is_map ? '{' : '[';
  levels_.push_back({.is_map = is_map, .is_inline = is_inline});
  return *this;
}

Emitter& Emitter::begin_map(Layout layout) { return begin(true, layout); }
Emitter& Emitter::begin_list(Layout layout) { return begin(false, layout); }

Emitter& Emitter::end() {
  const Level level = levels_.back();
  levels_.pop_back();
  if (level.is_inline || syntax_ == Syntax::Json) {
    if (!level.is_inline && !level.empty) new_line(levels_.size());
    buffer_ += level.is_map ? '}' : ']';
  } else if (level.empty) {
    if (!levels_.empty() && levels_.back().is_map) buffer_ += ' ';
    buffer_ += level.is_map ? "{}" : "[]";
  }
  return finish_value();
}

Emitter& Emitter::key(std::string_view name) {
  start_entry();
  write_text(name);
  buffer_ += ':';
  return *this;
}

Emitter& Emitter::value(std::string_view text) {
  start_value(true);
  write_text(text);
  return finish_value();
}

Emitter& Emitter::value(double number) {
  if (!std::isfinite(number)) return null();
  std::string text = fmt::format("{}", number);
  // To YAML 1.1, 1e-08 is a string.
  if (const std::size_t e = text.find('e'); e != std::string::npos && text.find('.') == std::string::npos) {
    text.insert(e, ".0");
  }
  return literal(text);
}

Emitter& Emitter::literal(std::string_view text) {
  start_value(true);
  buffer_ += text;
  return finish_value();
}

}  // namespace podfit::input
