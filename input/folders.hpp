#pragma once

#include <string>
#include <vector>

#include "input/text/warnings.hpp"

namespace podfit::input {

struct Folder {
  std::vector<std::string> files;
  std::vector<std::string> advice;  // how to render each chart and kustomization in it
};

bool is_folder(const std::string& path);

// The .yaml, .yml and .json files in a folder and below, in name order. Hidden files and folders are left out, and
// so are those that a glob excludes. A link to a folder is followed unless that folder has been visited.
Folder list_folder(const std::string& folder, const std::vector<std::string>& exclude, Warnings& warnings);

// Whether the text `kind:` or `"kind"` occurs in a file, which shows that it is meant as a manifest.
bool mentions_kind(const std::string& path);

}  // namespace podfit::input
