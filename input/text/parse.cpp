#include "input/text/parse.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <iostream>
#include <sstream>
#include <system_error>

#include "input/text/parsers.hpp"

namespace podfit::input {
namespace {

std::string_view without_leading_spaces(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
}

// YAML's flow style also starts with a brace, but without quotes around its first key.
bool starts_like_json(std::string_view text) {
  text = without_leading_spaces(text);
  return text.starts_with('[') || (text.starts_with('{') && without_leading_spaces(text.substr(1)).starts_with('"'));
}

}  // namespace

void parse(std::istream& in, std::string_view file_name, const Visitor& visitor, Warnings& warnings) {
  Blocks blocks(in, file_name, visitor);
  Builder builder(file_name, visitor, warnings);
  const bool named_yaml = file_name.ends_with(".yaml") || file_name.ends_with(".yml");
  !named_yaml&& starts_like_json(blocks.block()) ? parse_json(blocks, builder) : parse_yaml(blocks, builder);
}

void parse_text(std::string_view text, std::string_view file_name, const Visitor& visitor, Warnings& warnings) {
  std::istringstream in{std::string(text)};
  parse(in, file_name, visitor, warnings);
}

void parse_file(const std::string& path, const Visitor& visitor, Warnings& warnings) {
  if (path == "-") return parse(std::cin, kStandardInputName, visitor, warnings);
  std::ifstream in(path, std::ios::binary);
  if (!in) throw InputError(fmt::format("cannot read {}: {}", path, std::generic_category().message(errno)));
  parse(in, path, visitor, warnings);
}

}  // namespace podfit::input
