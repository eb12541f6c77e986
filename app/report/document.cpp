#include "app/report/document.hpp"

#include <algorithm>
#include <utility>

namespace podfit::report {
namespace {

void drop_empty_columns(Table& table) {
  for (auto& row : table.rows) row.resize(table.columns.size());
  for (auto column = std::ssize(table.columns); column-- > 0;) {
    if (!std::ranges::all_of(table.rows, [column](const auto& row) { return row[column].empty(); })) continue;
    table.columns.erase(table.columns.begin() + column);
    for (auto& row : table.rows) row.erase(row.begin() + column);
  }
}

}  // namespace

void Document::add(Block block) {
  if (auto* table = std::get_if<Table>(&block)) {
    drop_empty_columns(*table);
    if (table->columns.empty()) return;
  }
  if (const auto* list = std::get_if<List>(&block); list != nullptr && list->items.empty()) return;
  blocks.push_back(std::move(block));
}

void Document::heading(std::string text) { add(Heading{std::move(text)}); }
void Document::paragraph(std::string text) { add(Paragraph{std::move(text)}); }
void Document::strong(std::string text) { add(Paragraph{std::move(text), true}); }

}  // namespace podfit::report
