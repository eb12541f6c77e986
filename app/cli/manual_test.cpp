// Keeps the output in README.md and docs/ true. It runs each `$ podfit` line of a `console` block that reads examples/
// or no files, and compares what follows the line. Output that ends in a line `...` is cut there. A line with a pipe or
// a redirection ends the checking of its block.
//
// With PODFIT_REFRESH_DOCS=1 it rewrites the pages instead.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iomanip>
#include <sstream>

#include "app/cli/run.hpp"

namespace podfit {
namespace {

using Lines = std::vector<std::string>;

Lines lines_of(std::istream&& in) {
  Lines lines;
  for (std::string line; std::getline(in, line);) lines.push_back(line);
  return lines;
}

Lines words_of(const std::string& command) {
  std::istringstream in(command);
  Lines words;
  for (std::string word; in >> std::quoted(word, '\'', '\0');) {
    if (word != "\\") words.push_back(word);
  }
  return words;
}

bool needs_shell(const Lines& words) {
  return std::ranges::any_of(
      words, [](const std::string& word) { return word == "|" || word == ">" || word == "<" || word == "&&"; });
}

bool is_checked(const Lines& words) {
  const auto is_example = [](const std::string& word) { return word.starts_with("examples/"); };
  const auto names_file = [](const std::string& word) {
    return word == "-f" || word == "--base" || word == "--catalog";
  };
  return words.size() > 2 && words[1].ends_with("podfit") &&
         (std::ranges::any_of(words, is_example) || std::ranges::none_of(words, names_file));
}

// Both streams, in the order in which a terminal would show them.
Lines output_of(const Lines& words, const Lines& shown) {
  std::stringstream both;
  const int status = cli::run({words.begin() + 2, words.end()}, both, both);
  EXPECT_NE(status, 3) << both.str();
  Lines output = lines_of(std::move(both));
  if (!shown.empty() && shown.back() == "..." && output.size() >= shown.size()) {
    output.resize(shown.size());
    output.back() = "...";
  }
  return output;
}

struct Page {
  Lines lines;
  int commands = 0;
};

// The page as it should be.
Page refreshed(const Lines& lines) {
  Page page;
  std::string fence;  // that closes the block being checked
  for (auto line = lines.begin(); line != lines.end();) {
    page.lines.push_back(*line++);
    std::string command = page.lines.back();
    if (command.starts_with("```")) fence = command.ends_with("`console") ? command.substr(0, command.find('c')) : "";
    if (fence.empty() || !command.starts_with("$ ")) continue;
    while (command.ends_with('\\') && line != lines.end()) command += ' ' + page.lines.emplace_back(*line++);
    const Lines words = words_of(command);
    if (needs_shell(words)) fence.clear();
    if (fence.empty() || !is_checked(words)) continue;
    const auto end = std::find_if(line, lines.end(),
                                  [&](const std::string& next) { return next == fence || next.starts_with("$ "); });
    std::ranges::copy(output_of(words, {line, end}), std::back_inserter(page.lines));
    line = end;
    ++page.commands;
  }
  return page;
}

std::string joined(const Lines& lines) {
  std::string text;
  for (const std::string& line : lines) text.append(line).append("\n");
  return text;
}

TEST(Manual, ShowsRealOutput) {
  std::vector<std::filesystem::path> paths{"README.md"};
  for (const auto& entry : std::filesystem::recursive_directory_iterator("docs")) {
    if (entry.path().extension() == ".md") paths.push_back(entry.path());
  }
  int commands = 0;
  for (const auto& path : paths) {
    const Lines written = lines_of(std::ifstream(path));
    const Page page = refreshed(written);
    commands += page.commands;
    if (std::getenv("PODFIT_REFRESH_DOCS") == nullptr) {
      EXPECT_EQ(joined(written), joined(page.lines))
          << path << " is out of date; run this test with PODFIT_REFRESH_DOCS=1";
    } else if (page.lines != written) {
      std::ofstream(path) << joined(page.lines);
    }
  }
  EXPECT_GT(commands, 0);
}

TEST(Manual, StaleOutputIsNoticed) {
  const Lines stale{"```console", "$ podfit catalog --where 'cpu>100000'", "3 instance types.", "...", "```"};
  const Page page = refreshed(stale);
  EXPECT_EQ(page.commands, 1);
  ASSERT_EQ(page.lines.size(), stale.size());
  EXPECT_TRUE(page.lines[2].starts_with("0 instance types."));
}

}  // namespace
}  // namespace podfit
