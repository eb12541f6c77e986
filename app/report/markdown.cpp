#include <ostream>

#include "app/report/document.hpp"
#include "app/report/escape.hpp"

namespace podfit::report {
namespace {

struct Markdown {
  std::ostream& out;

  void operator()(const Heading& heading) const { out << "\n### " << escape_markdown(heading.text) << '\n'; }

  void operator()(const Paragraph& paragraph) const {
    const char* stars = paragraph.strong ? "**" : "";
    out << '\n' << stars << escape_markdown(paragraph.text) << stars << '\n';
  }

  void operator()(const List& list) const {
    out << '\n';
    for (const std::string& item : list.items) out << "- " << escape_markdown(item) << '\n';
  }

  void operator()(const Table& table) const {
    out << "\n|";
    for (const Column& column : table.columns) out << ' ' << escape_markdown(column.title) << " |";
    out << "\n|";
    for (const Column& column : table.columns) out << (column.align == Align::Right ? "---:|" : "---|");
    for (const auto& row : table.rows) {
      out << "\n|";
      for (const std::string& cell : row) out << ' ' << escape_markdown(cell) << " |";
    }
    out << '\n';
  }

  void operator()(const Bar& /*bar*/) const {}
  void operator()(const NodeMap& /*map*/) const {}
};

}  // namespace

void write_markdown(const Document& document, std::ostream& out) {
  out << "## " << escape_markdown(document.title) << '\n';
  for (const Block& block : document.blocks) std::visit(Markdown{out}, block);
}

}  // namespace podfit::report
