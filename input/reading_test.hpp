// What the tests of reading share.
#pragma once

#include <gtest/gtest.h>

#include <initializer_list>
#include <string>
#include <string_view>

#include "input/read.hpp"

namespace podfit::input {

// The message of the InputError that `action` throws.
template <class Action>
std::string refusal(Action action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no refusal";
}

inline Snapshot read_yaml(std::string_view text) { return read_text(text, "in.yaml"); }

inline std::string refusal_of(std::string_view text, std::string_view file = "in.yaml") {
  return refusal([&] { read_text(text, file); });
}

inline std::string warnings_of(const Snapshot& snapshot) {
  std::string all;
  for (const std::string& warning : snapshot.warnings) all += warning + '\n';
  return all;
}

inline testing::AssertionResult mentions(const std::string& text, std::initializer_list<std::string_view> parts) {
  for (const std::string_view part : parts) {
    if (text.find(part) == std::string::npos)
      return testing::AssertionFailure() << '`' << part << "` is not in: " << text;
  }
  return testing::AssertionSuccess();
}

// One YAML document. `rest` is further top-level fields, and `meta` further fields of the metadata, in flow style.
inline std::string manifest(std::string_view kind, std::string_view name, std::string_view rest = "",
                            std::string_view meta = "") {
  return "--- {kind: " + std::string(kind) + ", metadata: {name: " + std::string(name) + ", " + std::string(meta) +
         "}, " + std::string(rest) + "}\n";
}

}  // namespace podfit::input
