#include "model/object.hpp"

#include <algorithm>

namespace podfit {

std::string to_string(const Source& source) {
  if (!source.file) return {};
  return source.line == 0 ? *source.file : *source.file + ':' + std::to_string(source.line);
}

bool refers_to(const OwnerReference& reference, std::string_view kind, const Metadata& object) {
  return reference.kind == kind && reference.name == object.name &&
         (reference.uid.empty() || object.uid.empty() || reference.uid == object.uid);
}

const Condition* find_condition(const std::vector<Condition>& conditions, std::string_view type) {
  const auto found = std::ranges::find(conditions, type, &Condition::type);
  return found == conditions.end() ? nullptr : &*found;
}

}  // namespace podfit
