#include "app/report/document.hpp"

#include <gtest/gtest.h>

#include <sstream>

#include "app/report/escape.hpp"
#include "app/report/node_table.hpp"
#include "app/report/words.hpp"

namespace podfit::report {
namespace {

std::string rendered(void (*write)(const Document&, std::ostream&)) {
  Document document{"Title"};
  document.strong("Two rows.");
  document.add(Table{{{"Name"}, {"Empty"}, {"Pods", Align::Right}}, {{"é|b", "", "7"}, {"longer"}}});
  document.heading("Notes");
  document.add(List{{"<one>"}});
  std::ostringstream out;
  write(document, out);
  return out.str();
}

TEST(Document, AlignsColumnsOnATerminal) {
  EXPECT_EQ(rendered(write_terminal), "Two rows.\n\nNAME    PODS\né|b        7\nlonger\n\nNotes\n  - <one>\n");
}

TEST(Document, KeepsItsShapeInMarkdown) {
  EXPECT_EQ(rendered(write_markdown),
            "## Title\n\n**Two rows.**\n\n| Name | Pods |\n|---|---:|\n| é\\|b | 7 |\n| longer |  |\n\n"
            "### Notes\n\n- &lt;one&gt;\n");
}

TEST(Escape, TextStaysText) {
  EXPECT_EQ(printable("a\n\x1b[0m\x7f\xc2\x9b\xe2\x80\xa8 é€"), R"(a\x0a\x1b[0m\x7f\u009b\u2028 é€)");
  EXPECT_EQ(escape_html(R"(<a b="&">)"), "&lt;a b=&quot;&amp;&quot;&gt;");
  EXPECT_EQ(escape_markdown("![x](http://y) *a* `b` $c$ www.d @e"),
            R"(!\[x\](http\://y) \*a\* \`b\` \$c\$ www\.d @&#8203;e)");
  EXPECT_EQ(escape_markdown("1. a"), R"(1\. a)");
  EXPECT_EQ(escape_markdown("- a"), R"(\- a)");
  EXPECT_EQ(escape_markdown("shop/web-0: m5.large, +$0.096 (a.yaml:3)"), "shop/web-0: m5.large, +$0.096 (a.yaml:3)");
}

TEST(Words, WritesFigures) {
  EXPECT_EQ(counted(1, "pod"), "1 pod");
  EXPECT_EQ(counted(1'008'152, "pod"), "1,008,152 pods");
  EXPECT_EQ(hourly_and_monthly(0.096), "$0.096 an hour, $70.08 a month");
  EXPECT_EQ(hourly(-1204.5), "-$1,204.50");
  EXPECT_EQ(hourly(-1e-12), "$0.00");
  EXPECT_EQ(percent(1, 0), "");
  EXPECT_EQ(listed({"a", "b", "c", "d"}, 2), "a, b and 2 more");
}

TEST(NodeTable, MergesZonesAndThenSumsUpTheCheapest) {
  NodeRows rows;
  for (int type = 1; type <= 12; ++type) {
    for (const char* zone : {"a", "b"}) {
      rows[{"pool", std::to_string(type), "spot", zone}] = {.nodes = 1, .hourly_cost = 1.0 * type, .priced = 1};
    }
  }
  const Table table = node_table(rows, Detail::Screen);
  ASSERT_EQ(table.rows.size(), 10U);
  using Row = std::vector<std::string>;
  EXPECT_EQ(table.rows.front(), (Row{"2", "pool", "12", "spot", "several", "", "", "", "", "$24.00", ""}));
  EXPECT_EQ(table.rows.back(), (Row{"6", "", "(3 more)", "", "", "", "", "", "", "$12.00", ""}));
}

}  // namespace
}  // namespace podfit::report
