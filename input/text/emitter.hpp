// One streaming writer for JSON and YAML.
#pragma once

#include <concepts>
#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

namespace podfit::input {

enum class Syntax : std::uint8_t { Json, Yaml };

// An Inline list or map stands on one line, with all that it holds.
enum class Layout : std::uint8_t { Block, Inline };

// Calls chain: `out.begin_map().field("kind", "Plan").key("pods").list(names).end()`. Each top-level value is a
// document, and has reached the stream when it ends. Failures to write show in the stream's state.
class Emitter {
 public:
  Emitter(std::ostream& out, Syntax syntax) : out_(out), syntax_(syntax) {}

  Syntax syntax() const { return syntax_; }

  Emitter& begin_map(Layout layout = Layout::Block);
  Emitter& begin_list(Layout layout = Layout::Block);
  // Ends the innermost list or map.
  Emitter& end();
  Emitter& key(std::string_view name);

  Emitter& value(std::string_view text);
  // In the shortest form that reads back the same, or null if it is not finite.
  Emitter& value(double number);
  template <std::integral Int>
  Emitter& value(Int number) {
    if constexpr (std::same_as<Int, bool>) {
      return literal(number ? "true" : "false");
    } else {
      return literal(std::to_string(number));
    }
  }
  Emitter& null() { return literal("null"); }

  template <class Scalar>
  Emitter& field(std::string_view name, const Scalar& scalar) {
    return key(name).value(scalar);
  }
  template <class Scalars>
  Emitter& list(const Scalars& scalars, Layout layout = Layout::Inline) {
    begin_list(layout);
    for (const auto& scalar : scalars) value(scalar);
    return end();
  }

 private:
  struct Level {
    bool is_map = false;
    bool is_inline = false;
    bool empty = true;
  };

  Emitter& begin(bool is_map, Layout layout);
  Emitter& literal(std::string_view text);
  void start_entry();
  void start_value(bool on_this_line);
  Emitter& finish_value();
  void new_line(std::size_t depth);
  void write_text(std::string_view text);

  std::ostream& out_;
  Syntax syntax_;
  std::string buffer_;
  std::vector<Level> levels_;
  bool wrote_document_ = false;
};

}  // namespace podfit::input
