// P9 to P17: what a node's labels may be, and when two such statements can both hold.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ref/kubernetes.hpp"

namespace podfit::ref {

// P11. By default it allows any value, and no absence.
struct Constraint {
  bool finite = false;
  bool may_be_absent = false;
  Strings listed;  // the members if finite, the exclusions if open
  std::optional<std::int64_t> at_least;
  std::optional<std::int64_t> at_most;
  int min_values = 0;

  bool operator==(const Constraint&) const = default;
};

// P13. A key that is not there is undefined.
using Requirements = StringMap<Constraint>;

// P9
const std::string& normalised(const std::string& key, const Provider& provider);
// P10
bool is_well_known(std::string_view key, const Provider& provider);

// P11
Constraint one_of(Strings values);
Constraint absent();
Constraint constraint_of(const Requirement& written);
bool allows(const Constraint& constraint, const std::string& value);
// P12
Constraint meet(const Constraint& a, const Constraint& b);
bool is_impossible(const Constraint& constraint);

// P13
Requirements requirements_of(const Labels& labels, const Provider& provider);
Requirements requirements_of(const std::vector<Requirement>& written, const Provider& provider);
bool allows(const Requirements& set, std::string_view key, const std::string& value);
void narrow(Requirements& set, std::string_view key, const Constraint& constraint);
Requirements meet(Requirements a, const Requirements& b);

// P14
bool agree(const Constraint& a, const Constraint& b);
bool agree(const Requirements& a, const Requirements& b);
// P15
bool strictly_admits(const Requirements& node, const Requirements& wanted);
bool leniently_admits(const Requirements& node, const Requirements& wanted, const Provider& provider);

// P17
bool is_restricted(const std::string& key, const Provider& provider);
bool is_valid(const Requirement& written, const Provider& provider);

// P80: the value that a node gets for a key, if any.
std::optional<std::string> label_value(const Constraint& constraint);

}  // namespace podfit::ref
