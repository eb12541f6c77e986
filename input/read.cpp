#include "input/read.hpp"

#include <fmt/core.h>

#include <utility>

#include "input/folders.hpp"
#include "input/kubernetes/documents.hpp"
#include "input/kubernetes/objects.hpp"
#include "input/problem/identity.hpp"
#include "input/progress.hpp"
#include "input/text/parse.hpp"

namespace podfit::input {
namespace {

class Reader {
 public:
  explicit Reader(const ReadOptions& options) : options_(options) {}

  void read_path(const std::string& path) {
    add_name(path == "-" ? kStandardInputName : path);
    path != "-" && is_folder(path) ? read_folder(path) : read_file(path);
  }

  void read_text(std::string_view text, std::string_view file_name) {
    add_name(file_name);
    parse_text(text, file_name, object_visitor(reading_), warnings_);
  }

  Snapshot finish() {
    if (reading_.object_count == 0 && !names_.empty()) warnings_.add(names_, "there is no Kubernetes object to read");
    Snapshot& snapshot = reading_.snapshot;
    for (const std::vector<std::string>& lines : {warnings_.lines(), advice_}) {
      snapshot.warnings.insert(snapshot.warnings.begin(), lines.begin(), lines.end());
    }
    label_provisioned_nodes(snapshot);
    drop_repeats(snapshot);
    return std::move(snapshot);
  }

  // What follows an error's message. An unrendered chart or overlay is its likeliest cause.
  std::string advice() const {
    std::string text;
    for (const std::string& line : advice_) text += '\n' + line;
    return has_folder_ ? text + "\nTo leave files of a folder out, use --exclude GLOB." : text;
  }

 private:
  void add_name(std::string_view name) { names_ += fmt::format("{}{}", names_.empty() ? "" : ", ", name); }

  void read_file(const std::string& path) {
    Progress progress(options_.progress);
    Visitor visitor = object_visitor(reading_);
    visitor.on_progress = [&](std::uint64_t bytes) { progress.update(bytes); };
    if (path == "-" && options_.standard_input != nullptr) {
      parse(*options_.standard_input, kStandardInputName, visitor, warnings_);
    } else {
      parse_file(path, visitor, warnings_);
    }
  }

  // U6. A repository holds JSON and YAML of all sorts, and only what looks like a manifest has to parse.
  void read_folder(const std::string& path) {
    const Folder folder = list_folder(path, options_.exclude, warnings_);
    has_folder_ = true;
    advice_.insert(advice_.end(), folder.advice.begin(), folder.advice.end());
    for (const std::string& file : folder.files) {
      try {
        read_file(file);
      } catch (const SyntaxError& error) {
        if (mentions_kind(file)) throw;
        warnings_.add(error.what(), "skipped, since the file has no kind");
      }
    }
  }

  const ReadOptions& options_;
  Reading reading_;
  Warnings warnings_;
  std::string names_;
  std::vector<std::string> advice_;
  bool has_folder_ = false;
};

}  // namespace

Snapshot read_files(const std::vector<std::string>& paths, const ReadOptions& options) {
  Reader reader(options);
  try {
    for (const std::string& path : paths) reader.read_path(path);
    return reader.finish();
  } catch (const InputError& error) {
    throw InputError(error.what() + reader.advice());
  }
}

Snapshot read_text(std::string_view text, std::string_view file_name) {
  const ReadOptions options;
  Reader reader(options);
  reader.read_text(text, file_name);
  return reader.finish();
}

}  // namespace podfit::input
