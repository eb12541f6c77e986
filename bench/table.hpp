// How bench prints its results.
#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "app/report/document.hpp"
#include "bench/compare.hpp"

namespace podfit::bench {

// To three digits, as in 1.25 ms.
std::string format_seconds(double seconds);

// As a table or as Markdown.
void write_document(const report::Document& document, Format format, std::ostream& out);

void write_comparison(const std::vector<Row>& rows, const Options& options, std::ostream& out);

}  // namespace podfit::bench
