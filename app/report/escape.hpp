// Users' text stays text wherever podfit writes it.
#pragma once

#include <string>
#include <string_view>

namespace podfit::report {

// With each character that steers a terminal, line breaks and changes of direction included, spelt as \x1b or \u202e.
std::string printable(std::string_view text);

// Printable, and with no meaning left as markup.
std::string escape_markdown(std::string_view text);
std::string escape_html(std::string_view text);

}  // namespace podfit::report
