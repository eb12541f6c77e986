#pragma once

#include "app/report/document.hpp"
#include "model/catalog.hpp"
#include "model/fleet.hpp"

namespace podfit::report {

// A row for each type, the cheapest first.
Document catalog_document(const Catalog& catalog, const CatalogOrigin& origin);

}  // namespace podfit::report
