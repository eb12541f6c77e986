#include <fmt/core.h>
#include <yaml.h>

#include <algorithm>
#include <array>
#include <exception>
#include <memory>
#include <new>
#include <string_view>

#include "input/text/anchors.hpp"
#include "input/text/parsers.hpp"
#include "input/text/plain.hpp"

namespace podfit::input {
namespace {

struct Oddity {
  std::string_view sign;
  std::string_view cause;
};

// What may be behind a syntax error, the likeliest last.
constexpr auto kOddities = std::to_array<Oddity>({
    {"// ", "a comment starts with #, not //"},
    {"\xC2\xA0", "the text has no-break spaces, as when copied from a web page; replace them with spaces"},
    {"```", "remove the ``` lines of Markdown around the text"},
    {"{{", cause::kTemplate},
});

std::string_view view(const yaml_char_t* text) { return text == nullptr ? "" : reinterpret_cast<const char*>(text); }

Shape scalar_shape(const yaml_event_t& event, std::string_view text) {
  const std::string_view tag = view(event.data.scalar.tag);
  const bool plain = tag.empty() ? event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE
                                 : tag == YAML_INT_TAG || tag == YAML_FLOAT_TAG || tag == YAML_BOOL_TAG ||
                                       tag == YAML_NULL_TAG || tag == "tag:yaml.org,2002:merge";
  return !plain ? Shape::Quoted : is_plain_null(text) ? Shape::Null : Shape::Plain;
}

class YamlParser {
 public:
  YamlParser(Blocks& blocks, Builder& builder) : blocks_(blocks), builder_(builder), anchors_(blocks, builder) {
    if (yaml_parser_initialize(&parser_) == 0) throw std::bad_alloc();
    yaml_parser_set_input(&parser_, &YamlParser::read, this);
  }
  YamlParser(const YamlParser&) = delete;
  YamlParser& operator=(const YamlParser&) = delete;
  ~YamlParser() { yaml_parser_delete(&parser_); }

  void run() {
    for (bool more = true; more;) {
      yaml_event_t event;
      if (yaml_parser_parse(&parser_, &event) == 0) fail();
      const std::unique_ptr<yaml_event_t, void (*)(yaml_event_t*)> release(&event, yaml_event_delete);
      bytes_since_event_ = 0;
      more = event.type != YAML_STREAM_END_EVENT;
      handle(event);
    }
  }

 private:
  // An exception must not pass through libyaml, so it waits for the parser to return.
  static int read(void* data, unsigned char* buffer, std::size_t capacity, std::size_t* size) {
    auto& self = *static_cast<YamlParser*>(data);
    try {
      *size = self.fill(reinterpret_cast<char*>(buffer), capacity);
      return 1;
    } catch (...) {
      self.read_failure_ = std::current_exception();
      return 0;
    }
  }

  std::size_t fill(char* buffer, std::size_t capacity) {
    // libyaml gathers a whole scalar before the builder can count it.
    if (bytes_since_event_ > builder_.max_object_bytes()) builder_.fail_too_large();
    if (given_ == blocks_.block().size()) {
      blocks_.advance();
      given_ = 0;
    }
    if (given_ == 0) note_oddities();
    const std::size_t size = blocks_.block().copy(buffer, capacity, given_);
    given_ += size;
    bytes_since_event_ += size;
    return size;
  }

  // libyaml takes a mark that starts a line for indentation. And by the time that it fails, the text to blame may have
  // left the block.
  void note_oddities() {
    const std::string_view block = blocks_.block();
    if (const std::size_t mark = block.find(kByteOrderMark, 1); mark != std::string_view::npos) {
      if (block[mark - 1] == '\n') blocks_.fail(blocks_.line_at(mark), "not valid YAML", cause::kInnerMark);
      likely_cause_ = cause::kInnerMark;
    }
    for (const auto& [sign, likely_cause] : kOddities) {
      if (block.find(sign) != std::string_view::npos) likely_cause_ = likely_cause;
    }
  }

  void handle(const yaml_event_t& event) {
    anchors_.set_line(static_cast<std::uint32_t>(event.start_mark.line + 1));
    switch (event.type) {
      case YAML_SCALAR_EVENT: handle_scalar(event); break;
      case YAML_ALIAS_EVENT: anchors_.alias(view(event.data.alias.anchor)); break;
      case YAML_SEQUENCE_START_EVENT: anchors_.open(view(event.data.sequence_start.anchor), Shape::List); break;
      case YAML_MAPPING_START_EVENT: anchors_.open(view(event.data.mapping_start.anchor), Shape::Map); break;
      case YAML_SEQUENCE_END_EVENT:
      case YAML_MAPPING_END_EVENT: anchors_.close(); break;
      case YAML_DOCUMENT_END_EVENT: anchors_.end_document(); break;
      default: break;
    }
  }

  void handle_scalar(const yaml_event_t& event) {
    const std::string_view text(reinterpret_cast<const char*>(event.data.scalar.value), event.data.scalar.length);
    anchors_.scalar(view(event.data.scalar.anchor), scalar_shape(event, text), text);
  }

  [[noreturn]] void fail() {
    if (read_failure_) std::rethrow_exception(read_failure_);
    if (parser_.error == YAML_MEMORY_ERROR) throw std::bad_alloc();
    const std::string_view problem = parser_.problem;
    if (parser_.error == YAML_READER_ERROR) {
      const std::size_t position = parser_.problem_offset - std::min(parser_.problem_offset, blocks_.start());
      const std::string_view control = problem.starts_with("control") ? cause_of_control(parser_.problem_value) : "";
      blocks_.fail(blocks_.line_at(position), problem, control.empty() ? cause::kNotUtf8 : control);
    }
    const std::string context = parser_.context == nullptr
                                    ? ""
                                    : fmt::format(" {} from line {}", parser_.context, parser_.context_mark.line + 1);
    const bool at_tab = parser_.error == YAML_SCANNER_ERROR && *parser_.buffer.pointer == '\t';
    blocks_.fail(parser_.problem_mark.line + 1, fmt::format("not valid YAML ({}{})", problem, context),
                 at_tab ? "indent with spaces, not tabs" : likely_cause_);
  }

  Blocks& blocks_;
  Builder& builder_;
  Anchors anchors_;
  yaml_parser_t parser_{};
  std::size_t given_ = 0;  // how much of the block libyaml has
  std::size_t bytes_since_event_ = 0;
  std::string_view likely_cause_;
  std::exception_ptr read_failure_;
};

}  // namespace

void parse_yaml(Blocks& blocks, Builder& builder) { YamlParser(blocks, builder).run(); }

}  // namespace podfit::input
