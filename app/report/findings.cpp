#include "app/report/findings.hpp"

#include <fmt/core.h>

#include <map>

#include "app/report/words.hpp"

namespace podfit::report {

Document findings_document(const Findings& findings, std::string title, std::string all_clear) {
  constexpr std::size_t kMostPerCode = 8;
  Document document{std::move(title)};
  document.strong(findings.empty() ? std::move(all_clear) : counted(findings.size(), "finding") + '.');

  std::map<std::string_view, std::vector<const Finding*>> by_code;
  for (const Finding& finding : findings) by_code[finding.code].push_back(&finding);
  for (const auto& [code, alike] : by_code) {
    List list;
    for (const Finding* finding : alike) {
      if (list.items.size() == kMostPerCode) {
        list.items.push_back(fmt::format("and {} more, which -o json lists", number(alike.size() - kMostPerCode)));
        break;
      }
      list.items.push_back(finding->object + ": " + finding->message);
    }
    document.heading(std::string(code));
    document.add(std::move(list));
  }
  return document;
}

}  // namespace podfit::report
