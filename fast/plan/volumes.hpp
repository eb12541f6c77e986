// What pods' claims come to (P19, P21, P40, P42).
#pragma once

#include <optional>

#include "fast/plan/tables.hpp"

namespace podfit::fast {

// A list of volume alternatives.
using Alternatives = Id<struct AlternativesKind>;
inline constexpr Alternatives kUnconstrained{0};
// A pod's distinct claims whose drivers some CSINode limits.
using Mounts = Id<struct MountsKind>;
inline constexpr Mounts kNoMounts{0};

class Volumes {
 public:
  // From best to worst.
  enum class Health : std::uint8_t {
    Usable,
    Unusable,    // a pending pod is ignored (P19)
    Unresolved,  // and a displaced pod stays where it is (P21)
  };
  struct Mount {
    Index driver;
    Index claim;

    auto operator<=>(const Mount&) const = default;
  };

  explicit Volumes(Tables& tables);

  Health health(const PodSet& pods) { return pods.claims.empty() ? Health::Usable : worst_claim(pods); }
  // For pods whose claims are all resolved.
  Alternatives alternatives(const PodSet& pods) { return pods.claims.empty() ? kUnconstrained : meet_claims(pods); }
  Mounts mounts(const PodSet& pods) { return pods.claims.empty() ? kNoMounts : list_claims(pods); }

  const std::vector<State>& states(Alternatives alternatives) const { return alternatives_[alternatives]; }
  // By driver.
  const std::vector<Mount>& claims(Mounts mounts) const { return mounts_[mounts]; }
  // A driver that some CSINode limits.
  Index driver(std::string_view name) const { return drivers_.find(name); }

 private:
  struct Claim {
    Health health = Health::Usable;
    Index driver = kNone;
    const PersistentVolume* volume = nullptr;
    const StorageClass* storage_class = nullptr;
  };

  Health worst_claim(const PodSet& pods);
  Alternatives meet_claims(const PodSet& pods);
  Mounts list_claims(const PodSet& pods);
  Index find(const PodSet& pods, std::string_view name);
  Claim resolve(const VolumeClaim& claim) const;
  std::vector<State> offers(const Claim& claim);

  Tables& tables_;
  Signature signature_;
  Interner<> claim_names_;
  NameInterner<> volume_names_, class_names_, drivers_;
  Interner<Alternatives> alternative_ids_;
  std::vector<Claim> claims_;
  Table<Alternatives, std::vector<State>> alternatives_;
  Table<Mounts, std::vector<Mount>> mounts_;
};

}  // namespace podfit::fast
