#include "fast/taints.hpp"

#include <cassert>
#include <string>

#include "fast/pod_signatures.hpp"
#include "fast/sorted.hpp"

namespace podfit::fast {
namespace {

std::optional<std::int64_t> canonical_integer(const std::string& text) {
  const std::optional<std::int64_t> number = parse_int64(text);
  return number && std::to_string(*number) == text ? number : std::nullopt;
}

}  // namespace

TaintList Taints::add(const std::vector<Taint>& taints) {
  std::vector<Index> members;
  for (const Taint& taint : taints) {
    const auto [id, is_new] = taint_ids_.intern(signature_.restart().add(taint.key, taint.value, taint.effect));
    if (is_new) taints_.push_back(taint);
    members.push_back(id);
  }
  sort_unique(members);
  const auto [list, is_new] = list_ids_.intern(signature_.restart().add(members));
  assert(!is_new || tolerances_.empty());
  if (is_new) lists_.push_back(std::move(members));
  return list;
}

bool Taints::covers(const Toleration& toleration, const Taint& taint) const {
  if (toleration.effect != Effect::None && toleration.effect != taint.effect) return false;
  if (!toleration.key.empty() && toleration.key != taint.key) return false;
  if (toleration.op == TolerationOperator::Exists) return true;
  if (toleration.op == TolerationOperator::Equal) return toleration.value == taint.value;
  const std::optional<std::int64_t> bound = canonical_integer(toleration.value);
  const std::optional<std::int64_t> number = canonical_integer(taint.value);
  if (comparisons_ == Comparisons::Off || !bound || !number) return false;
  return toleration.op == TolerationOperator::Gt ? *number > *bound : *number < *bound;
}

Tolerance Taints::tolerance(const std::vector<Toleration>& tolerations) {
  if (intolerant_ == kNone) intolerant_ = intern({});
  if (tolerations.empty()) return intolerant_;
  sign_tolerations(signature_.restart(), tolerations);
  const auto [written, is_new] = written_ids_.intern(signature_);
  if (!is_new) return written_[written];
  Bits<Index> covered;
  for (Index id = 0; id < taints_.size(); ++id) {
    if (std::ranges::any_of(tolerations, [&](const Toleration& t) { return covers(t, taints_[id]); })) covered.set(id);
  }
  return written_.emplace_back(intern(std::move(covered)));
}

Tolerance Taints::softened(Tolerance tolerance) {
  if (tolerances_[tolerance].softened != kNone) return tolerances_[tolerance].softened;
  Bits<Index> covered = tolerances_[tolerance].covered;
  for (Index id = 0; id < taints_.size(); ++id) {
    if (taints_[id].effect == Effect::PreferNoSchedule) covered.set(id);
  }
  const Tolerance softened = intern(std::move(covered));
  return tolerances_[tolerance].softened = softened;
}

Tolerance Taints::intern(Bits<Index> covered) {
  const auto [id, is_new] = tolerance_ids_.intern(signature_.restart().add(covered.first_word(), covered.words()));
  if (!is_new) return id;
  Bits<TaintList> refused;
  for (TaintList list{}; list < lists_.size(); ++list) {
    if (!std::ranges::all_of(lists_[list], [&](Index taint) { return covered.test(taint); })) refused.set(list);
  }
  tolerances_.push_back({std::move(covered), std::move(refused)});
  return id;
}

}  // namespace podfit::fast
