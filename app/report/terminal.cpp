#include <algorithm>
#include <cctype>
#include <ostream>

#include "app/report/document.hpp"
#include "app/report/escape.hpp"

namespace podfit::report {
namespace {

using Cells = std::vector<std::string>;

// In characters, not bytes.
std::size_t width(const std::string& text) {
  return std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xc0U) != 0x80U; });
}

std::string upper_case(std::string text) {
  for (char& c : text) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
  return text;
}

class Terminal {
 public:
  explicit Terminal(std::ostream& out) : out_(out) {}

  void operator()(const Heading& heading) {
    start(Last::Heading);
    out_ << printable(heading.text) << '\n';
  }

  void operator()(const Paragraph& paragraph) {
    start(Last::Text);
    out_ << printable(paragraph.text) << '\n';
  }

  void operator()(const List& list) {
    start(Last::Text);
    for (const std::string& item : list.items) out_ << "  - " << printable(item) << '\n';
  }

  void operator()(const Table& table) {
    start(Last::Table);
    std::vector<Cells> rows(1);
    for (const Column& column : table.columns) rows[0].push_back(printable(upper_case(column.title)));
    for (const Cells& row : table.rows) std::ranges::transform(row, std::back_inserter(rows.emplace_back()), printable);

    std::vector<std::size_t> widths(table.columns.size());
    for (const Cells& row : rows) {
      for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], width(row[i]));
    }
    for (const Cells& row : rows) {
      std::string line;
      for (std::size_t i = 0; i < row.size(); ++i) {
        const std::string padding(widths[i] - width(row[i]), ' ');
        line += table.columns[i].align == Align::Right ? padding + row[i] : row[i] + padding;
        line += "  ";
      }
      out_ << line.erase(line.find_last_not_of(' ') + 1) << '\n';
    }
  }

  void operator()(const Bar& /*bar*/) {}
  void operator()(const NodeMap& /*map*/) {}

 private:
  enum class Last : std::uint8_t { Nothing, Heading, Text, Table };

  // Blank lines set off headings and tables only, to keep a report to one screen.
  void start(Last next) {
    const bool set_off = next == Last::Heading || next == Last::Table || last_ == Last::Table;
    if (set_off && last_ != Last::Nothing && last_ != Last::Heading) out_ << '\n';
    last_ = next;
  }

  std::ostream& out_;
  Last last_ = Last::Nothing;
};

}  // namespace

void write_terminal(const Document& document, std::ostream& out) {
  Terminal terminal(out);
  for (const Block& block : document.blocks) std::visit(terminal, block);
}

}  // namespace podfit::report
