#include <algorithm>
#include <boost/json/basic_parser_impl.hpp>
#include <cstdint>
#include <functional>
#include <limits>
#include <string_view>

#include "input/text/parsers.hpp"

namespace podfit::input {
namespace {

namespace json = boost::json;

constexpr std::string_view kJsonSpaces = " \t\r\n";

class Handler {
 public:
  using Text = json::string_view;
  using Error = json::error_code;

  // The builder has the limits.
  static constexpr std::size_t max_array_size = std::numeric_limits<std::size_t>::max();
  static constexpr std::size_t max_object_size = max_array_size;
  static constexpr std::size_t max_string_size = max_array_size;
  static constexpr std::size_t max_key_size = max_array_size;

  Handler(Blocks& blocks, Builder& builder) : blocks_(blocks), builder_(builder) {}

  bool on_document_begin(Error&) { return true; }
  bool on_document_end(Error&) { return true; }
  bool on_array_begin(Error&) { return open(Shape::List); }
  bool on_array_end(std::size_t, Error&) { return close(); }
  bool on_object_begin(Error&) { return open(Shape::Map); }
  bool on_object_end(std::size_t, Error&) { return close(); }
  bool on_key_part(Text text, std::size_t, Error&) { return part(text); }
  bool on_key(Text text, std::size_t, Error&) { return key(text); }
  bool on_string_part(Text text, std::size_t, Error&) { return part(text); }
  bool on_string(Text text, std::size_t, Error&) { return scalar(Shape::Quoted, text); }
  bool on_number_part(Text text, Error&) { return part(text); }
  bool on_int64(std::int64_t, Text text, Error&) { return scalar(Shape::Plain, text); }
  bool on_uint64(std::uint64_t, Text text, Error&) { return scalar(Shape::Plain, text); }
  bool on_double(double, Text text, Error&) { return scalar(Shape::Plain, text); }
  bool on_bool(bool truth, Error&) { return scalar(Shape::Plain, truth ? "true" : "false"); }
  bool on_null(Error&) { return scalar(Shape::Null, {}); }
  bool on_comment_part(Text, Error&) { return true; }
  bool on_comment(Text, Error&) { return true; }

 private:
  bool open(Shape shape) {
    builder_.open(shape);
    return true;
  }
  bool close() {
    builder_.close();
    return true;
  }
  bool part(Text text) {
    builder_.add_text({text.data(), text.size()});
    return true;
  }
  bool scalar(Shape shape, Text text) {
    part(text);
    builder_.scalar(shape);
    return true;
  }
  bool key(Text text) {
    if (builder_.in_object()) note_line(text.data());
    part(text);
    builder_.key(false);
    return true;
  }

  // The parser tells no positions, but a key without escapes is a view of the block. Counting lines up to every key
  // would be slow, so only an object's own keys get theirs.
  void note_line(const char* key) {
    const std::string_view block = blocks_.block();
    if (std::less<>()(key, block.begin()) || std::less<>()(block.end(), key)) return;
    builder_.set_line_at_key(blocks_.line_at(key - block.begin()));
  }

  Blocks& blocks_;
  Builder& builder_;
};

// A line number says little of a file that is all one line.
std::string problem_at(std::string_view rest) {
  constexpr std::size_t kExcerpt = 30;
  rest = rest.substr(0, kExcerpt);
  const std::string excerpt(rest.begin(), std::ranges::find_if(rest, [](char c) { return c < ' ' || c > '~'; }));
  return excerpt.empty() ? "not valid JSON" : "not valid JSON at `" + excerpt + '`';
}

std::string_view cause_at(std::string_view rest) {
  if (rest.empty()) return {};
  if (rest.starts_with(kByteOrderMark)) return cause::kInnerMark;
  if (rest.starts_with("--")) return "with --- between its objects, the file's name must end in .yaml";
  if (rest.starts_with('/') || rest.starts_with('#')) return "JSON has no comments";
  if (rest.starts_with("NaN") || rest.starts_with("Inf")) return "JSON has no NaN or Infinity";
  if (rest.starts_with("\xC2\xA0")) return "a no-break space stands where a space should";
  if (rest.starts_with("\xE2\x80\x9C") || rest.starts_with("\xE2\x80\x9D")) return "quotes must be straight ones";
  const auto byte = static_cast<unsigned char>(rest.front());
  return byte >= 0x80 ? cause::kNotUtf8 : cause_of_control(byte);
}

}  // namespace

void parse_json(Blocks& blocks, Builder& builder) {
  json::parse_options options;
  options.max_depth = kMaxDepth + 1;
  options.allow_trailing_commas = true;
  json::basic_parser<Handler> parser(options, blocks, builder);
  json::error_code error;
  bool in_value = false;

  for (; !blocks.block().empty(); blocks.advance()) {
    const std::string_view block = blocks.block();
    for (std::size_t at = 0; at < block.size();) {
      if (!in_value) at = block.find_first_not_of(kJsonSpaces, at);
      if (at == std::string_view::npos) break;
      if (!in_value) builder.set_line(blocks.line_at(at));
      at += parser.write_some(true, block.data() + at, block.size() - at, error);
      if (error) blocks.fail(blocks.line_at(at), problem_at(block.substr(at)), cause_at(block.substr(at)));
      in_value = !parser.done();
      if (!in_value) parser.reset();
    }
  }
  if (in_value) blocks.fail(blocks.line_at(0), "the JSON ends in the middle of a value", "the file is cut off");
}

}  // namespace podfit::input
